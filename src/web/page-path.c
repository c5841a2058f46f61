#include "page-path.h"

#include "game-text.h"
#include "page-path-board.h"
#include "path-album.h"
#include "tasks.h"
#include "walk.h"

#include <glib/gi18n.h>

typedef struct {
  AdiWalk *walk;
  gboolean in_album;
} Walker;

static void
free_walker (gpointer walker)
{
  adi_walk_free (((Walker *) walker)->walk);
  g_free (walker);
}

static Walker *
get_walker (const AdiVisit *visit, AdiDesk *desk)
{
  Walker *walker = desk->walk;

  if (walker != NULL)
    return walker;
  desk->walk = walker = g_new0 (Walker, 1);
  desk->free_walk = free_walker;
  walker->walk =
      adi_walk_new (visit->class->progress, visit->pupil->player, desk->game, visit->class->rand);
  if (desk->task != ADI_NO_TASK)
    adi_walk_open_task (walker->walk, desk->task);
  return walker;
}

/* @place is a stop's id, "next", "daily", "album" or "map". */
static void
go_to (Walker *walker, const AdiGame *game, const char *place)
{
  const AdiStop *stop = adi_stop_find (place);

  walker->in_album = g_str_equal (place, "album");
  if (g_str_equal (place, "next") || (stop != NULL && stop->game == game))
    adi_walk_open (walker->walk, stop);
  else if (g_str_equal (place, "daily") && adi_path_get_daily_stop (game) != NULL)
    adi_walk_open_daily (walker->walk);
  else
    adi_walk_close (walker->walk);
}

static void
take_post (const AdiVisit *visit, AdiDesk *desk, Walker *walker)
{
  const char *move = adi_request_get_field (visit->request, "move");
  const char *place = adi_request_get_field (visit->request, "go");

  if (!adi_desk_take_step (desk, adi_request_get_field (visit->request, "step")))
    return;
  if (move != NULL)
    adi_walk_play (walker->walk, move);
  else if (place != NULL && desk->task == ADI_NO_TASK)
    go_to (walker, desk->game, place);
}

/* A review links to the stop that it suggests. Loading that address again keeps the puzzle. */
static void
take_suggestion (const AdiVisit *visit, AdiDesk *desk, Walker *walker)
{
  const AdiStop *stop = adi_stop_find (adi_request_get_argument (visit->request, "stop"));

  if (stop == NULL || stop->game != desk->game || desk->task != ADI_NO_TASK ||
      stop == adi_walk_get_stop (walker->walk))
    return;
  walker->in_album = FALSE;
  adi_walk_visit (walker->walk, stop);
  adi_desk_renew (desk);
}

static void
add_link (GString *html, const char *place, const char *css_class, const char *art,
          const char *label)
{
  adi_html_add (html,
                "<button name=\"go\" value=\"%s\" class=\"act %s\">"
                "<span class=\"signs\"><img src=\"/art/%s.svg\" alt=\"\"></span>%s</button>",
                place, css_class, art, label);
}

static void
add_stop (GString *html, const AdiWalkBoard *board, gboolean has_map)
{
  g_string_append (html, "<div class=\"bar\">");
  if (has_map)
    adi_html_add (html,
                  "<button name=\"go\" value=\"map\" aria-label=\"%s\">"
                  "<img src=\"/art/trail.svg\" alt=\"\"></button>",
                  _ ("Back to the map"));
  adi_html_add (html, "<p>%s", board->title);
  if (board->n_steps > 0)
    adi_page_add_steps (html, board->step, board->n_steps);
  g_string_append (html, "</p></div>");
  adi_page_add_walk_board (html, board);
}

static void
add_place (GString *html, const AdiPlace *place, guint number)
{
  static const char *const states[] = {
    [ADI_PLACE_AHEAD] = "ahead",
    [ADI_PLACE_OPEN] = "begun",
    [ADI_PLACE_NEXT] = "here",
    [ADI_PLACE_MASTERED] = "earned",
  };

  adi_html_add (html, "<li class=\"%s\"><button name=\"go\" value=\"%s\" aria-label=\"%s\"><b>",
                states[place->state], place->stop->id, place->name);
  if (place->state == ADI_PLACE_MASTERED)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", place->sticker);
  else
    g_string_append_printf (html, "%u", number);
  adi_html_add (html, "</b><span>%s", place->title);
  if (place->state != ADI_PLACE_MASTERED && place->step > 0)
    adi_page_add_steps (html, place->step, ADI_TOP_STEP);
  g_string_append (html, "</span></button></li>");
}

static void
add_map (GString *html, AdiWalk *walk)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);

  g_string_append (html, "<div class=\"ways\">");
  if (map->next != NULL)
    add_link (html, "next", "go", "controls/play",
              map->is_new ? C_ ("path", "Start") : C_ ("path", "Go on"));
  add_link (html, "album", "", "album", _ ("My album"));
  if (map->has_daily)
    add_link (html, "daily", "", map->daily_solved ? "controls/yes" : "padlock/closed",
              _ ("Padlock of the day"));
  g_string_append (html, "</div><ol class=\"trail\">");
  for (guint i = 0; i < map->n_places; i++)
    add_place (html, &map->places[i], i + 1);
  g_string_append (html, "</ol>");
}

static void
add_stickers (GString *html, const AdiMap *map)
{
  adi_html_add (html, "<section class=\"card\"><h2>%s</h2><ul class=\"stickers\">",
                adi_text_game_name (map->places[0].stop->game));
  for (guint i = 0; i < map->n_places; i++) {
    if (map->places[i].state == ADI_PLACE_MASTERED)
      adi_html_add (html, "<li><img src=\"/art/%s.svg\" alt=\"%s\"></li>", map->places[i].sticker,
                    map->places[i].title);
    else
      g_string_append_printf (html, "<li class=\"blank\">%u</li>", i + 1);
  }
  g_string_append (html, "</ul></section>");
}

static void
add_words (GString *html, const AdiAlbumPage *page)
{
  adi_html_add (html,
                "<section class=\"card\"><h2>%s %s <small>%u/%u</small></h2>"
                "<ul class=\"learnt\" lang=\"%s\" translate=\"no\">",
                page->info->picture, page->info->title, adi_word_list_get_size (page->learnt),
                page->info->size, page->info->language);
  for (guint i = 0; i < adi_word_list_get_size (page->learnt); i++) {
    const AdiEntry *entry = adi_word_list_get (page->learnt, i);

    adi_html_add (html, "<li>%s %s</li>", entry->picture, entry->word);
  }
  g_string_append (html, "</ul></section>");
}

static void
add_album (GString *html, const AdiVisit *visit, AdiWalk *walk, const AdiGame *first)
{
  g_autoptr (GPtrArray) pages = adi_album_list_pages (visit->class->progress, visit->pupil->player);

  add_link (html, "map", "", "trail", _ ("Back to the map"));
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    g_autoptr (AdiMap) map =
        adi_walk_get_map_of (walk, adi_games[(adi_game_get_index (first) + i) % ADI_N_GAMES]);

    add_stickers (html, map);
  }
  for (guint i = 0; i < pages->len; i++)
    if (adi_word_list_get_size (((AdiAlbumPage *) pages->pdata[i])->learnt) > 0)
      add_words (html, pages->pdata[i]);
  adi_html_add (html, "<p class=\"aside\">%s</p>",
                _ ("The words that you learn in Hangman go in your album too."));
}

void
adi_page_path (const AdiVisit *visit, AdiDesk *desk)
{
  Walker *walker = get_walker (visit, desk);
  g_autofree char *screen = NULL;
  const AdiWalkBoard *board;
  GString *html;

  if (adi_request_is_post (visit->request))
    take_post (visit, desk, walker);
  else
    take_suggestion (visit, desk, walker);
  if (adi_page_redirect_post (visit))
    return;
  board = adi_walk_get_board (walker->walk);
  screen = board != NULL ? g_strdup_printf ("path-%u", board->serial)
                         : g_strdup (walker->in_album ? "album" : "map");
  html = adi_page_begin (
      visit, &(AdiFrame){
                 .title = walker->in_album ? _ ("My album") : _ ("The path"),
                 .game = board != NULL ? adi_walk_get_stop (walker->walk)->game : desk->game,
                 .home = "/play",
                 .screen = screen,
                 .sheet = "path.css",
             });
  adi_page_add_notice (html, visit);
  adi_page_open_form (html, desk, "walk");
  if (board != NULL) {
    add_stop (html, board, desk->task == ADI_NO_TASK);
  } else if (desk->task != ADI_NO_TASK) {
    adi_page_open_card (html, "trophy", _ ("You have finished the task!"), NULL);
    adi_html_add (html, "<a class=\"go\" href=\"/play\">%s</a></section>", C_ ("path", "Go on"));
  } else if (walker->in_album) {
    add_album (html, visit, walker->walk, desk->game);
  } else {
    add_map (html, walker->walk);
  }
  adi_page_send (visit, MHD_HTTP_OK, g_string_append (html, "</form>"));
}
