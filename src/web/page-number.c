#include "page-parts.h"

#include "game-text.h"
#include "number.h"

#include <glib/gi18n.h>

/* In the units of the drawing. */
#define LINE_START 10U
#define LINE_WIDTH 300U
#define LEAST_WIDTH 6U
#define LABEL_MARGIN 48U

static guint
place (const AdiNumberView *view, int number)
{
  return LINE_START + LINE_WIDTH * number / view->max;
}

/* It is drawn with attributes, as the security policy allows no inline style. */
static void
add_line (GString *html, const AdiNumberView *view)
{
  guint width = MAX (place (view, view->high) - place (view, view->low - 1), LEAST_WIDTH);
  guint start = MIN (place (view, view->low - 1), LINE_START + LINE_WIDTH - width);
  guint middle = CLAMP (start + width / 2, LABEL_MARGIN + LINE_START, LINE_WIDTH - LABEL_MARGIN);

  adi_html_add (html,
                "<div class=\"card line\"><svg viewBox=\"0 0 320 76\" aria-hidden=\"true\">"
                "<rect x=\"%u\" y=\"39\" width=\"%u\" height=\"12\" rx=\"6\"/>"
                "<rect class=\"open\" x=\"%u\" y=\"34\" width=\"%u\" height=\"22\" rx=\"7\"/>"
                "<text x=\"%u\" y=\"73\">1</text><text class=\"last\" x=\"%u\" y=\"73\">%u</text>"
                "<text class=\"open\" x=\"%u\" y=\"24\">%u",
                LINE_START, LINE_WIDTH, start, width, LINE_START, LINE_START + LINE_WIDTH,
                (guint) view->max, middle, (guint) view->low);
  if (view->high > view->low)
    adi_html_add (html, " – %u", (guint) view->high);
  g_string_append (html, "</text></svg>");
  adi_html_take (html, "<p data-say>%s</p></div>", adi_text_range (&view->base));
}

static void
add_history (const AdiBoard *board)
{
  static const char *const classes[] = { "low", "high", "correct" };
  const AdiMatch *match = board->desk->table->match;

  if (adi_view_count_turns (board->view) == 0) {
    g_string_append (board->html,
                     "<img class=\"emblem\" src=\"/art/emblems/number.svg\" alt=\"\">");
    return;
  }
  g_string_append (board->html, "<ol class=\"history\" reversed>");
  for (guint i = adi_view_count_turns (board->view); i-- > 0;) {
    const AdiTurn *turn = adi_view_get_turn (board->view, i);

    adi_html_add (board->html, "<li class=\"%s\"><bdi>%s</bdi> <b>%s</b> ", classes[turn->reply],
                  adi_match_get_seat (match, adi_match_get_turn_player (match, i))->name,
                  turn->guess);
    adi_html_take (board->html, "<em>%s</em></li>",
                   adi_text_reply (board->view, turn->guess, turn->reply));
  }
  g_string_append (board->html, "</ol>");
}

static void
add_players (const AdiBoard *board)
{
  const AdiMatch *match = board->desk->table->match;

  g_string_append (board->html, "<p class=\"versus\">");
  for (guint seat = 0; seat < adi_match_count_players (match); seat++) {
    if (seat > 0)
      adi_html_add (board->html, " <small>%s</small> ", _ ("against"));
    adi_html_add (board->html, "<bdi class=\"%s\">%s</bdi>",
                  seat == adi_match_get_current (match) ? "now" : "next",
                  adi_match_get_seat (match, seat)->name);
  }
  g_string_append (board->html, "</p>");
}

static char *
get_news (const AdiBoard *board)
{
  guint turns = adi_view_count_turns (board->view);

  if (turns > 0)
    return adi_text_turn (board->desk->table->match, board->desk->seat, turns - 1);
  return adi_desk_has_turn (board->desk) ? adi_text_opening (board->view) : NULL;
}

static void
add_turn (const AdiBoard *board, gboolean is_duel)
{
  guint digits = adi_number_view (board->view)->max < 100 ? 2 : 4;

  adi_board_add_message (board, get_news (board));
  if (!adi_desk_has_turn (board->desk))
    adi_html_take (board->html,
                   "<div class=\"card wait\"><p data-say>%s</p>"
                   "<p class=\"dots\"><i></i><i></i><i></i></p></div>",
                   adi_text_whose_turn (board->desk->table->match));
  else if (is_duel)
    adi_board_add_field (board, g_strdup (_ ("Your turn!")), digits);
  else
    adi_board_add_field (board, adi_text_attempt (adi_view_count_turns (board->view) + 1), digits);
}

void
adi_board_add_number (const AdiBoard *board)
{
  gboolean is_duel = adi_desk_get_rival_name (board->desk) != NULL;

  if (adi_view_is_over (board->view)) {
    adi_board_add_result (board);
    add_history (board);
    return;
  }
  g_string_append (board->html, "<div class=\"play\">");
  if (is_duel)
    add_players (board);
  add_line (board->html, adi_number_view (board->view));
  add_turn (board, is_duel);
  g_string_append (board->html, "</div><div class=\"play\">");
  add_history (board);
  adi_board_add_footer (board);
  g_string_append (board->html, "</div>");
}
