#include "board.h"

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

  g_string_append_printf (
      html,
      "<div class=\"card line\"><svg viewBox=\"0 0 320 76\" aria-hidden=\"true\">"
      "<rect x=\"%u\" y=\"39\" width=\"%u\" height=\"12\" rx=\"6\"/>"
      "<rect class=\"open\" x=\"%u\" y=\"34\" width=\"%u\" height=\"22\" rx=\"7\"/>"
      "<text x=\"%u\" y=\"73\">1</text><text class=\"last\" x=\"%u\" y=\"73\">%u</text>"
      "<text class=\"open\" x=\"%u\" y=\"24\">%u",
      LINE_START, LINE_WIDTH, start, width, LINE_START, LINE_START + LINE_WIDTH, (guint) view->max,
      middle, (guint) view->low);
  if (view->high > view->low)
    g_string_append_printf (html, " – %u", (guint) view->high);
  g_string_append (html, "</text></svg>");
  adi_html_take (html, "<p data-say>", adi_text_range (&view->base), "</p></div>");
}

/* An arrow beside "too high" could mean either way, so both tell where to go next. */
static const struct {
  const char *words;
  const char *picture;
} verdicts[] = {
  [ADI_VERDICT_TOO_LOW] = { N_ ("Go up"), "up" },
  [ADI_VERDICT_TOO_HIGH] = { N_ ("Go down"), "down" },
  [ADI_VERDICT_CORRECT] = { N_ ("That is it!"), "yes" },
};

static void
add_history (const AdiBoard *board)
{
  const AdiMatch *match = adi_desk_get_match (board->desk);

  if (adi_view_count_turns (board->view) == 0) {
    g_string_append (board->html,
                     "<img class=\"emblem\" src=\"/art/emblems/number.svg\" alt=\"\">");
    return;
  }
  g_string_append (board->html, "<ol class=\"history\" reversed>");
  for (guint i = adi_view_count_turns (board->view); i-- > 0;) {
    const AdiTurn *turn = adi_view_get_turn (board->view, i);
    g_autofree char *name = adi_desk_get_name (board->desk, adi_match_get_turn_player (match, i));

    adi_html_join (board->html, "<li class=\"turn", adi_board_get_turn_class (board, i),
                   "\"><bdi translate=\"no\">", name, "</bdi> <b>", turn->guess, "</b> ", NULL);
    adi_html_join (board->html, "<em>", _ (verdicts[turn->reply].words),
                   " <img src=\"/art/controls/", verdicts[turn->reply].picture,
                   ".svg\" alt=\"\"></em></li>", NULL);
  }
  g_string_append (board->html, "</ol>");
}

static void
add_players (const AdiBoard *board)
{
  const AdiMatch *match = adi_desk_get_match (board->desk);

  g_string_append (board->html, "<p class=\"versus\">");
  for (guint seat = 0; seat < adi_match_count_players (match); seat++) {
    g_autofree char *name = adi_desk_get_name (board->desk, seat);

    if (seat > 0)
      adi_html_add (board->html, " <small>%s</small> ", _ ("against"));
    adi_html_add (board->html, "<bdi class=\"%s\" translate=\"no\">%s</bdi>",
                  seat == adi_match_get_current (match) ? "now" : "next", name);
  }
  g_string_append (board->html, "</p>");
}

/* A door closes on each number that the replies rule out. */
static void
add_doors (const AdiBoard *board, const AdiNumberView *view)
{
  const char *state = adi_desk_has_turn (board->desk) ? "" : " disabled";

  adi_page_open_form (board->html, board->desk, "doors");
  for (int number = 1; number <= view->max; number++)
    if (number < view->low || number > view->high)
      g_string_append (board->html, "<i></i>");
    else
      adi_html_add (board->html, "<button name=\"guess\" value=\"%d\"%s>%d</button>", number, state,
                    number);
  g_string_append (board->html, "</form>");
}

static void
add_turn (const AdiBoard *board, const AdiNumberView *view, gboolean is_duel)
{
  g_autofree char *label = is_duel ? g_strdup (_ ("Your turn!"))
                                   : adi_text_attempt (adi_view_count_turns (board->view) + 1);
  gboolean has_turn = adi_desk_has_turn (board->desk);

  if (!has_turn)
    adi_html_take (board->html, "<div class=\"card wait\"><p data-say>",
                   adi_text_whose_turn (adi_desk_get_match (board->desk)),
                   "</p>" ADI_PAGE_DOTS "</div>");
  if (view->base.level == ADI_LEVEL_EASY) {
    if (has_turn)
      adi_html_add (board->html, "<p class=\"prompt\" data-say>%s</p>", label);
    add_doors (board, view);
  } else if (has_turn) {
    adi_board_add_field (board, &(AdiField){ label, 4, .keys = ADI_DIGIT_KEYS });
  }
}

static void
add_round (const AdiBoard *board)
{
  const AdiNumberView *view = adi_number_view (board->view);
  gboolean is_duel = adi_match_count_players (adi_desk_get_match (board->desk)) > 1;

  g_string_append (board->html, "<div class=\"play\">");
  adi_board_add_offer (board);
  if (is_duel)
    add_players (board);
  if (view->base.level != ADI_LEVEL_EASY)
    add_line (board->html, view);
  adi_board_add_coach (board);
  add_turn (board, view, is_duel);
  g_string_append (board->html, "</div><div class=\"play\">");
  add_history (board);
  adi_board_add_footer (board);
  g_string_append (board->html, "</div>");
}

const AdiGamePage adi_number_page = { .add_round = add_round, .add_after_result = add_history };
