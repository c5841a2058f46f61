#include "page-parts.h"

#include "bulls.h"
#include "game-text.h"

#include <glib/gi18n.h>

static void
add_herd (GString *html, const char *animal, guint count)
{
  for (guint i = 0; i < count; i++)
    adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"\">", animal);
}

/* The newest comes first, next to the field. */
static void
add_history (GString *html, const AdiView *view)
{
  if (adi_view_count_turns (view) == 0) {
    adi_html_add (html,
                  "<img class=\"emblem\" src=\"/art/emblems/bulls.svg\" alt=\"\">"
                  "<p class=\"aside\">%s</p>",
                  adi_text_authors ());
    return;
  }
  g_string_append (html, "<ol class=\"history\" reversed>");
  for (guint i = adi_view_count_turns (view); i-- > 0;) {
    const AdiTurn *turn = adi_view_get_turn (view, i);

    adi_html_add (html, "<li><small>%u</small> <b>%s</b> <span>", i + 1, turn->guess);
    add_herd (html, "bull", adi_reply_get_bulls (turn->reply));
    add_herd (html, "cow", adi_reply_get_cows (turn->reply));
    adi_html_take (html, "<em>%s</em></span></li>",
                   adi_text_reply (view, turn->guess, turn->reply));
  }
  g_string_append (html, "</ol>");
}

static void
add_notebook (const AdiBoard *board, const AdiBullsView *view)
{
  static const char *const classes[] = { "plain", "crossed", "circled" };
  const char *const states[] = { _ ("not marked"), _ ("crossed out"), _ ("circled") };

  adi_board_open_form (board, "notebook", TRUE);
  adi_html_add (board->html, "<h2>%s</h2><p>%s</p><div>", _ ("My notebook"),
                _ ("Tap a digit to cross it out, and again to circle it."));
  for (guint digit = 0; digit < G_N_ELEMENTS (view->marks); digit++) {
    g_autofree char *move = adi_bulls_get_next_mark_move (view, digit, ADI_ANY_PLACE);

    adi_html_add (board->html,
                  "<button id=\"note%u\" class=\"%s\" name=\"move\" value=\"%s\" "
                  "aria-label=\"%u, %s\">%u</button>",
                  digit, classes[view->marks[digit]], move, digit, states[view->marks[digit]],
                  digit);
  }
  g_string_append (board->html, "</div></form>");
}

static char *
get_news (const AdiView *view)
{
  g_autofree char *reply = NULL;
  const AdiTurn *turn;

  if (adi_view_count_turns (view) == 0)
    return adi_text_opening (view);
  turn = adi_view_get_turn (view, adi_view_count_turns (view) - 1);
  reply = adi_text_reply (view, turn->guess, turn->reply);
  return g_strdup_printf ("%s: %s", turn->guess, reply);
}

void
adi_board_add_bulls (const AdiBoard *board)
{
  const AdiBullsView *view = adi_bulls_view (board->view);

  if (adi_view_is_over (board->view)) {
    adi_board_add_result (board);
    add_history (board->html, board->view);
    return;
  }
  g_string_append (board->html, "<div class=\"play\">");
  adi_board_add_message (board, get_news (board->view));
  adi_board_add_field (board, adi_text_attempt (adi_view_count_turns (board->view) + 1),
                       view->digits);
  g_string_append (board->html, "</div><div class=\"play\">");
  add_history (board->html, board->view);
  add_notebook (board, view);
  adi_board_add_footer (board);
  g_string_append (board->html, "</div>");
}
