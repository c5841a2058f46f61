#include "page-parts.h"

#include "game-text.h"

#include <glib/gi18n.h>

static void
add_tried (GString *html, const AdiHangmanView *view, gboolean right)
{
  g_autofree char *tried = adi_text_tried (view, right);

  if (tried != NULL)
    adi_html_add (html, "<p class=\"tried %s\"><span class=\"unseen\">%s </span>%s</p>",
                  right ? "right" : "wrong", right ? _ ("In the word:") : _ ("Not in the word:"),
                  tried);
}

static void
add_scene (const AdiBoard *board, const AdiHangmanView *view)
{
  GString *html = board->html;
  const char *set = board->plan->balloons ? "balloons" : "gallows";
  gboolean is_over = adi_view_is_over (&view->base);

  adi_html_add (html, "<div class=\"scene\"><img alt=\"\" src=\"/art/%s/", set);
  if (view->base.status == ADI_STATUS_WON)
    g_string_append (html, "won.svg\"");
  else
    adi_html_add (html, "%u.svg\"", view->misses);
  if (!is_over)
    adi_html_add (html, " data-next=\"/art/%s/%u.svg\"", set, view->misses + 1);

  g_string_append (html, "><div><p class=\"hearts\">");
  for (guint i = 0; i < ADI_HANGMAN_CHANCES; i++)
    g_string_append (html, i + view->misses < ADI_HANGMAN_CHANCES ? "<b></b>" : "<i></i>");
  g_string_append (html, "</p>");
  if (!is_over) {
    adi_html_take (html, "<p class=\"chances\" data-say>%s</p>", adi_text_chances (view));
    adi_html_take (html, "<p>%s</p>", adi_text_hidden_letters (view));
  }
  add_tried (html, view, TRUE);
  add_tried (html, view, FALSE);
  g_string_append (html, "</div></div>");
}

/* Letters shrink so that the longest word stays on one line. */
static const char *
get_size_class (const AdiHangmanView *view)
{
  guint longest = 0;

  for (guint i = 0, run = 0; i < view->length; i++) {
    run = view->slots[i] == ' ' ? 0 : run + 1;
    longest = MAX (longest, run);
  }
  return longest > 12 || view->length > 24 ? "s" : longest > 8 || view->length > 14 ? "m" : "l";
}

static void
add_word (GString *html, const AdiHangmanView *view)
{
  guint turns = adi_view_count_turns (&view->base);
  AdiReply newest = turns > 0 ? adi_view_get_turn (&view->base, turns - 1)->reply : 0;

  adi_html_add (html, "<p class=\"word %s\" role=\"img\" data-say", get_size_class (view));
  adi_html_take (html, " aria-label=\"%s\"><span>", adi_text_spelled (view));
  for (guint i = 0; i < view->length; i++) {
    char letter[8] = "";

    g_unichar_to_utf8 (view->slots[i], letter);
    if (view->slots[i] == ' ')
      g_string_append (html, "</span> <span>");
    else if (view->slots[i] == 0)
      g_string_append (html, "<i>_</i>");
    else if (view->unfound >> i & 1)
      adi_html_add (html, "<b class=\"missed\">%s</b>", letter);
    else if (newest >> i & 1)
      adi_html_add (html, "<b class=\"new\">%s</b>", letter);
    else
      adi_html_add (html, "<b>%s</b>", letter);
  }
  g_string_append (html, "</span></p>");
}

static void
add_clue (GString *html, const AdiHangmanView *view)
{
  if (view->picture == NULL && view->clue == NULL)
    return;
  g_string_append (html, "<p class=\"clue\">");
  if (view->picture != NULL)
    adi_html_add (html, "<span aria-hidden=\"true\">%s</span> ", view->picture);
  if (view->clue != NULL)
    adi_html_add (html, "<q data-say>%s</q>", view->clue);
  g_string_append (html, "</p>");
}

/* A used letter leaves a gap, so that the others stay where they are. */
static void
add_letters (const AdiBoard *board, const AdiHangmanView *view)
{
  adi_board_open_form (board, "letters", FALSE);
  for (int i = 0; i < ADI_N_LETTERS; i++) {
    const char *letter = adi_letter_get_text (i);

    if (view->tried >> i & 1)
      g_string_append (board->html, "<i></i>");
    else
      adi_html_add (board->html, "<button name=\"guess\" value=\"%s\">%s</button>", letter, letter);
  }
  g_string_append (board->html, "</form>");
}

static char *
get_news (const AdiView *view)
{
  const AdiTurn *turn;

  if (adi_view_count_turns (view) == 0)
    return adi_text_opening (view);
  turn = adi_view_get_turn (view, adi_view_count_turns (view) - 1);
  return adi_text_reply (view, turn->guess, turn->reply);
}

void
adi_board_add_hangman (const AdiBoard *board)
{
  const AdiHangmanView *view = adi_hangman_view (board->view);

  add_scene (board, view);
  g_string_append (board->html, "<div class=\"play\">");
  add_word (board->html, view);
  add_clue (board->html, view);
  if (adi_view_is_over (board->view)) {
    adi_board_add_result (board);
  } else {
    adi_board_add_message (board, get_news (board->view));
    add_letters (board, view);
    if (view->has_clue && view->clue == NULL) {
      adi_board_open_form (board, "ask", FALSE);
      adi_html_add (board->html,
                    "<button name=\"move\" value=\"clue\"><img src=\"/art/owl.svg\" alt=\"\">%s"
                    "</button></form>",
                    _ ("Show the riddle"));
    }
    adi_board_add_field (board, g_strdup (_ ("Do you know the word?")), 0);
    adi_board_add_footer (board);
  }
  g_string_append (board->html, "</div>");
}
