#include "site.h"

#include "game-text.h"
#include "report.h"

#include <glib/gi18n.h>

/* Up to this many pieces fit in a row at their full size, on the narrowest phone. */
#define ROOMY_PIECES 6

static void
add_signs (GString *html, const char *const *signs)
{
  if (*signs == NULL)
    return;
  g_string_append (html, "<span class=\"signs\">");
  for (; *signs != NULL; signs++)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", *signs);
  g_string_append (html, "</span>");
}

/* The id lets the script give the focus back to the same piece. */
static void
add_piece (GString *html, const AdiPiece *piece, const char *group, guint index)
{
  static const char *const looks[] = {
    [ADI_LOOK_TILE] = "tile", [ADI_LOOK_DOOR] = "door",  [ADI_LOOK_LETTER] = "letter",
    [ADI_LOOK_SLOT] = "slot", [ADI_LOOK_ACTION] = "act", [ADI_LOOK_MAIN_ACTION] = "act go",
  };
  static const char *const states[] = {
    [ADI_STATE_PLAIN] = "",       [ADI_STATE_PICKED] = " picked", [ADI_STATE_CROSSED] = " struck",
    [ADI_STATE_SPENT] = " spent", [ADI_STATE_RIGHT] = " yes",     [ADI_STATE_WRONG] = " no",
  };
  gboolean is_action = piece->look >= ADI_LOOK_ACTION;
  const char *face = piece->picture != NULL ? piece->picture : piece->text;

  if (piece->move != NULL)
    adi_html_add (html, "<button id=\"%s-%u\" name=\"move\" value=\"%s\"",
                  piece->look == ADI_LOOK_MAIN_ACTION ? "main" : group, index, piece->move);
  else
    g_string_append (html, is_action ? "<button disabled" : "<span role=\"img\"");
  adi_html_add (html, " class=\"%s%s%s%s%s\" aria-label=\"%s\">", looks[piece->look],
                states[piece->state], piece->pointed ? " aim" : "",
                *face != '\0' && !is_action ? " badged" : "",
                piece->picture != NULL ? " pictured" : "", piece->name);
  add_signs (html, piece->signs);
  adi_html_add (html, "%s</%s>", face, piece->move != NULL || is_action ? "button" : "span");
}

static void
add_pieces (GString *html, const GPtrArray *pieces, const char *css_class, const char *group)
{
  if (pieces->len == 0)
    return;
  adi_html_add (html, "<div class=\"%s%s\" translate=\"no\">", css_class,
                pieces->len > ROOMY_PIECES ? " many" : "");
  for (guint i = 0; i < pieces->len; i++)
    add_piece (html, pieces->pdata[i], group, i);
  g_string_append (html, "</div>");
}

static void
add_row (GString *html, const AdiBoardRow *row, guint index)
{
  g_autofree char *group = g_strdup_printf ("row-%u", index);

  adi_html_add (html, "<li class=\"row%s%s\">", row->secret ? " secret" : "",
                row->pointed ? " aim" : "");
  if (row->clue != NULL)
    adi_html_add (html, "<p class=\"tell\" lang=\"es\"><span aria-hidden=\"true\">%s</span>%s</p>",
                  row->picture ?: "", row->clue);
  if (row->label != NULL)
    adi_html_add (html, "<small>%s</small>", row->label);
  add_pieces (html, row->pieces, "pieces", group);
  if (row->reply != NULL) {
    g_string_append (html, "<p class=\"answer\">");
    add_signs (html, row->signs);
    adi_html_add (html, "%s</p>", row->reply);
  }
  g_string_append (html, "</li>");
}

static void
add_line (GString *html, const AdiBoardLine *line)
{
  int count = line->max - line->min + 1;

  /* Thousandths of the width, since a locale's decimal comma is no use in SVG. */
  g_string_append_printf (
      html,
      "<p class=\"stretch\" aria-hidden=\"true\">%d<svg viewBox=\"0 0 1000 60\">"
      "<rect width=\"1000\" height=\"60\" rx=\"20\"/>"
      "<rect class=\"open\" x=\"%d\" width=\"%d\" height=\"60\" rx=\"8\"/></svg>%d</p>",
      line->min, MIN (1000 * (line->low - line->min) / count, 984),
      MAX (1000 * (line->high - line->low + 1) / count, 16), line->max);
}

static void
add_steps (GString *html, guint step, guint n_steps)
{
  g_autofree char *name = g_strdup_printf (_ ("Step %u of %u"), step, n_steps);

  adi_html_add (html, "<span class=\"steps\" role=\"img\" aria-label=\"%s\">", name);
  for (guint i = 0; i < n_steps; i++)
    g_string_append (html, i < step ? "<b></b>" : "<i></i>");
  g_string_append (html, "</span>");
}

static void
add_dock (GString *html, const AdiWalkBoard *board)
{
  static const char *const owls[] = {
    [ADI_MOOD_PLAIN] = "owl",
    [ADI_MOOD_GOOD] = "owl/glad",
    [ADI_MOOD_HINT] = "owl/thinking",
    [ADI_MOOD_PROBLEM] = "owl/puzzled",
  };

  g_string_append (html, "<div class=\"dock\">");
  if (*board->bubble != '\0')
    adi_html_add (html, "<p class=\"says\"><img src=\"/art/%s.svg\" alt=\"\"><span>%s</span></p>",
                  owls[board->mood], board->bubble);
  add_pieces (html, board->actions, "acts", "act");
  adi_html_add (html, "</div><p class=\"unseen\" data-say>%s</p>", board->announcement);
}

/* Whether the choices are digits that go into slots, to be checked afterwards. */
static gboolean
has_keypad (const AdiWalkBoard *board)
{
  return board->slots->len > 0 && board->choices->len > ROOMY_PIECES &&
         ((const AdiPiece *) board->actions->pdata[0])->look == ADI_LOOK_MAIN_ACTION;
}

static void
add_board (GString *html, const AdiWalkBoard *board)
{
  g_string_append (html, "<div class=\"puzzle\"><h2>");
  if (board->phase == ADI_PHASE_SHOW)
    adi_html_add (html, "<small>%s</small> ", C_ ("path", "Example"));
  if (board->sign != NULL)
    add_signs (html, (const char *[]){ board->sign, NULL });
  adi_html_add (html, "%s</h2>", board->prompt);
  if (board->sticker != NULL)
    adi_html_add (html, "<img class=\"prize\" src=\"/art/%s.svg\" alt=\"\">", board->sticker);
  if (board->picture != NULL)
    adi_html_add (html, "<p class=\"picture\" aria-hidden=\"true\">%s</p>", board->picture);
  if (board->rows->len > 0) {
    g_string_append (html, "<ul class=\"rows\">");
    for (guint i = 0; i < board->rows->len; i++)
      add_row (html, board->rows->pdata[i], i);
    g_string_append (html, "</ul>");
  }
  if (board->line.max > 0)
    add_line (html, &board->line);
  add_pieces (html, board->slots, "pieces", "slot");
  add_pieces (html, board->choices, has_keypad (board) ? "choices typed" : "choices", "choice");
  g_string_append (html, "</div>");
  add_dock (html, board);
}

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
  if (board->n_steps > 0)
    add_steps (html, board->step, board->n_steps);
  g_string_append (html, "</p></div>");
  add_board (html, board);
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

  adi_html_add (html,
                "<li class=\"%s\"><button name=\"move\" value=\"go %s\" aria-label=\"%s\"><b>",
                states[place->state], place->stop->id, place->name);
  if (place->state == ADI_PLACE_MASTERED)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", place->sticker);
  else
    g_string_append_printf (html, "%u", number);
  adi_html_add (html, "</b><span>%s", place->title);
  if (place->state != ADI_PLACE_MASTERED && place->step > 0)
    add_steps (html, place->step, ADI_TOP_STEP);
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
