#include "board.h"

#include "bulls.h"
#include "game-text.h"

#include <glib/gi18n.h>

#define N_DIGITS 10

static const char *const mark_classes[] = {
  [ADI_MARK_NONE] = "plain",
  [ADI_MARK_CROSSED] = "crossed",
  [ADI_MARK_CIRCLED] = "circled",
};

static void
add_guess (GString *html, const AdiBullsView *view, const char *guess)
{
  for (int place = 0; guess[place] != '\0'; place++) {
    AdiDigitMark mark = adi_bulls_get_mark (view, guess[place] - '0', place);

    if (mark == ADI_MARK_NONE)
      g_string_append_c (html, guess[place]);
    else
      adi_html_add (html, "<i class=\"%s\">%c</i>", mark_classes[mark], guess[place]);
  }
}

/* The newest comes first, next to the field. */
static void
add_history (const AdiBoard *board)
{
  const AdiView *view = board->view;
  GString *html = board->html;

  if (adi_view_count_turns (view) == 0) {
    adi_html_join (html,
                   "<img class=\"emblem\" src=\"/art/emblems/bulls.svg\" alt=\"\">"
                   "<p class=\"aside\">",
                   adi_text_authors (), "</p>", NULL);
    return;
  }
  g_string_append (html, "<ol class=\"history\" reversed>");
  for (guint i = adi_view_count_turns (view); i-- > 0;) {
    const AdiTurn *turn = adi_view_get_turn (view, i);
    g_autofree char *reply = adi_text_reply (view, turn->guess, turn->reply);

    g_string_append_printf (html, "<li class=\"turn%s\"><small>%u</small> <b>",
                            adi_board_get_turn_class (board, i), i + 1);
    add_guess (html, adi_bulls_view (view), turn->guess);
    g_string_append (html, "</b> <span>");
    for (guint n = 0; n < adi_reply_get_bulls (turn->reply); n++)
      g_string_append (html, "<img src=\"/art/bull.svg\" alt=\"\">");
    for (guint n = 0; n < adi_reply_get_cows (turn->reply); n++)
      g_string_append (html, "<img src=\"/art/cow.svg\" alt=\"\">");
    adi_html_join (html, "<em>", reply, "</em></span></li>", NULL);
  }
  g_string_append (html, "</ol>");
}

static void
add_cell (GString *html, const AdiBullsView *view, guint digit, int place)
{
  static const char *const states[] = { N_ ("not marked"), N_ ("crossed out"), N_ ("circled") };
  AdiDigitMark mark = adi_bulls_get_mark (view, digit, place);
  g_autofree char *move = adi_bulls_get_next_mark_move (view, digit, place);
  const char name[] = { (char) ('0' + digit), '\0' }, column[] = { (char) ('1' + place), '\0' };
  /* Translators: a cell of the notebook, as in "7 in place 2". */
  g_autofree char *cell =
      place != ADI_ANY_PLACE ? g_strdup_printf (_ ("%u in place %d"), digit, place + 1) : NULL;

  adi_html_join (html, "<button id=\"note", name, "-", column, "\" class=\"", mark_classes[mark],
                 "\" name=\"move\" value=\"", move, "\" aria-label=\"", cell ?: name, ", ",
                 _ (states[mark]), "\">", name, "</button>", NULL);
}

static gboolean
has_place_marks (const AdiBullsView *view)
{
  for (guint digit = 0; digit < N_DIGITS; digit++)
    for (guint place = 0; place < view->digits; place++)
      if (view->place_marks[digit][place] != ADI_MARK_NONE)
        return TRUE;
  return FALSE;
}

static void
add_grid (GString *html, const AdiBullsView *view)
{
  adi_html_add (html, "<table><tr><th scope=\"col\">%s</th>", _ ("Digit"));
  for (guint place = 0; place < view->digits; place++) {
    /* A row of boxes with one filled says which place without a word. */
    adi_html_take (html, "<th scope=\"col\" aria-label=\"",
                   g_strdup_printf (_ ("Place %u"), place + 1), "\">");
    for (guint box = 0; box < view->digits; box++)
      g_string_append (html, box == place ? "<b></b>" : "<i></i>");
    g_string_append (html, "</th>");
  }
  for (guint digit = 0; digit < N_DIGITS; digit++) {
    g_string_append (html, "</tr><tr>");
    for (int place = ADI_ANY_PLACE; place < (int) view->digits; place++) {
      g_string_append (html, "<td>");
      add_cell (html, view, digit, place);
      g_string_append (html, "</td>");
    }
  }
  g_string_append (html, "</tr></table>");
}

/* The grid is as tall as a phone, so it waits until it is asked for. */
static void
add_notebook (const AdiBoard *board, const AdiBullsView *view)
{
  GString *html = board->html;

  adi_page_open_form (html, board->desk, "notebook");
  adi_html_join (html, "<h2>", _ ("My notebook"), "</h2><p>",
                 _ ("Tap a digit to cross it out, and again to circle it."), "</p>", NULL);
  if (board->desk->unfolded || has_place_marks (view)) {
    add_grid (html, view);
  } else {
    g_string_append (html, "<div>");
    for (guint digit = 0; digit < N_DIGITS; digit++)
      add_cell (html, view, digit, ADI_ANY_PLACE);
    g_string_append (html, "</div>");
    adi_board_add_button (html, "unfold", "unfold", "controls/notebook", _ ("Mark each place"));
  }
  g_string_append (html, "</form>");
}

static void
add_round (const AdiBoard *board)
{
  const AdiBullsView *view = adi_bulls_view (board->view);
  g_autofree char *label = adi_text_attempt (adi_view_count_turns (board->view) + 1);
  char marked[G_N_ELEMENTS (mark_classes)][N_DIGITS + 1] = { 0 };

  for (guint digit = 0; digit < N_DIGITS; digit++) {
    char *digits = marked[adi_bulls_get_mark (view, digit, ADI_ANY_PLACE)];

    digits[strlen (digits)] = (char) ('0' + digit);
  }
  g_string_append (board->html, "<div class=\"play\">");
  adi_board_add_coach (board);
  adi_board_add_field (board, &(AdiField){ label, view->digits, ADI_DIGIT_KEYS,
                                           marked[ADI_MARK_CROSSED], marked[ADI_MARK_CIRCLED] });
  g_string_append (board->html, "</div><div class=\"play\">");
  add_history (board);
  add_notebook (board, view);
  adi_board_add_footer (board);
  g_string_append (board->html, "</div>");
}

const AdiGamePage adi_bulls_page = { .add_round = add_round, .add_after_result = add_history };
