#include "site.h"

#include "game-text.h"
#include "path-text.h"
#include "report.h"

#include <glib/gi18n.h>

static void
add_link (GString *html, const char *place, const char *css_class, const char *art,
          const char *label)
{
  adi_html_add (html,
                "<button name=\"move\" value=\"go %s\" class=\"act %s\">"
                "<span class=\"signs\"><img src=\"/art/%s.svg\" alt=\"\"></span>%s</button>",
                place, css_class, art, label);
}

static void
add_stop (GString *html, const AdiWalkBoard *board, gboolean has_map)
{
  g_string_append (html, "<div class=\"bar\">");
  if (has_map)
    adi_html_add (html,
                  "<button name=\"move\" value=\"go map\" aria-label=\"%s\">"
                  "<img src=\"/art/trail.svg\" alt=\"\"></button>",
                  _ ("Back to the map"));
  adi_html_add (html, "<p>%s", board->title);
  if (board->trail.n_steps > 0)
    adi_html_add_trail (html, &board->trail);
  g_string_append (html, "</p></div>");
  adi_html_add_puzzle (html, board);
  adi_html_add_dock (html, board);
}

static void
add_place (GString *html, const AdiMap *map, guint index)
{
  static const char *const states[] = {
    [ADI_PLACE_AHEAD] = "ahead",
    [ADI_PLACE_OPEN] = "begun",
    [ADI_PLACE_NEXT] = "here",
    [ADI_PLACE_MASTERED] = "earned",
  };
  const AdiPlace *place = &map->places[index];

  adi_html_add (html,
                "<li class=\"%s%s\"><button name=\"move\" value=\"go %s\" aria-label=\"%s\">"
                "<img src=\"/art/%s.svg\" alt=\"\"></button>",
                states[place->state], index == map->came_from ? " new" : "", place->stop->id,
                place->name, place->landmark);
  if (index == map->here)
    adi_html_add (html, "<img class=\"face\" src=\"/art/%s.svg\" alt=\"\">", map->face);
  g_string_append (html, "</li>");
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
  adi_html_add (html,
                "</div><div class=\"world\"><img src=\"/art/worlds/%s-tall.svg\" alt=\"%s\"><ol>",
                map->places[0].stop->game->id, adi_text_world_name (map->places[0].stop->game));
  for (guint i = 0; i < map->n_places; i++)
    add_place (html, map, i);
  g_string_append (html, "</ol></div>");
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
  g_string_append (html, "<section class=\"card\"><h2>");
  adi_html_add_emoji (html, page->info->picture);
  adi_html_add (html,
                " %s <small>%u/%u</small></h2>"
                "<ul class=\"learnt\" lang=\"%s\" translate=\"no\">",
                page->info->title, adi_word_list_get_size (page->learnt), page->info->size,
                page->info->language);
  for (guint i = 0; i < adi_word_list_get_size (page->learnt); i++) {
    const AdiEntry *entry = adi_word_list_get (page->learnt, i);

    g_string_append (html, "<li>");
    adi_html_add_emoji (html, entry->picture);
    adi_html_add (html, " %s</li>", entry->word);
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
adi_page_path (const AdiVisit *visit, const AdiDesk *desk)
{
  const AdiWalkBoard *board = adi_walk_get_board (desk->walk);
  gboolean in_album = desk->screen == ADI_SCREEN_ALBUM;
  g_autofree char *screen = board != NULL ? g_strdup_printf ("path-%u", board->serial)
                                          : g_strdup (in_album ? "album" : "map");
  GString *html = adi_page_begin (
      visit, &(AdiFrame){
                 .title = in_album ? _ ("My album") : _ ("The path"),
                 .game = board != NULL ? adi_walk_get_stop (desk->walk)->game : desk->game,
                 .home = "/play",
                 .screen = screen,
                 .sheet = "path.css",
             });

  adi_page_add_notice (html, visit);
  if (board != NULL && board->phase != ADI_PHASE_REST)
    adi_page_add_task_end (html, visit, desk);
  adi_page_open_form (html, desk, "walk");
  if (board != NULL)
    add_stop (html, board, desk->task == ADI_NO_TASK);
  else if (in_album)
    add_album (html, visit, desk->walk, desk->game);
  else
    add_map (html, desk->walk);
  adi_page_send (visit, MHD_HTTP_OK, g_string_append (html, "</form>"));
}
