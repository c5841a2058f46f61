#include "board.h"

#include "game-text.h"
#include "hangman.h"

#include <glib/gi18n.h>

static void
add_tried (GString *html, const AdiHangmanView *view, gboolean right)
{
  g_autofree char *tried = adi_text_tried (view, right);

  if (tried != NULL)
    adi_html_join (html, "<p class=\"tried ", right ? "right" : "wrong",
                   "\"><span class=\"unseen\">",
                   right ? _ ("In the word:") : _ ("Not in the word:"),
                   " </span>"
                   "<span translate=\"no\">",
                   tried, "</span></p>", NULL);
}

static gboolean
has_large_picture (const AdiHangmanView *view)
{
  return view->picture != NULL && (view->base.level == ADI_LEVEL_EASY || view->written);
}

static void
add_scene (const AdiBoard *board, const AdiHangmanView *view)
{
  GString *html = board->html;
  const char *set = board->visit->class->plan.balloons ? "balloons" : "gallows";
  gboolean is_over = adi_view_is_over (&view->base);

  /* On the easy level the word's own picture is the largest thing, and the doll stands by. */
  if (has_large_picture (view))
    adi_html_join (html, "<div class=\"scene easy\"><p class=\"picture\" aria-hidden=\"true\">",
                   view->picture, "</p>", NULL);
  else
    g_string_append (html, "<div class=\"scene\">");
  adi_html_join (html, "<img alt=\"\" src=\"/art/", set, "/", NULL);
  if (view->base.status == ADI_STATUS_WON)
    g_string_append (html, "won.svg\"");
  else
    g_string_append_printf (html, "%u.svg\"", view->misses);
  if (!is_over)
    adi_html_add (html, " data-next=\"/art/%s/%u.svg\"", set, view->misses + 1);

  g_string_append (html, "><div><p class=\"hearts\">");
  for (guint i = 0; i < ADI_HANGMAN_CHANCES; i++)
    g_string_append (html, i + view->misses < ADI_HANGMAN_CHANCES ? "<b></b>" : "<i></i>");
  g_string_append (html, "</p>");
  if (!is_over) {
    adi_html_take (html, "<p class=\"chances\" data-say>", adi_text_chances (view), "</p>");
    adi_html_take (html, "<p>", adi_text_hidden_letters (view), "</p>");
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

  adi_html_join (html, "<p class=\"word ", get_size_class (view),
                 "\" role=\"img\" translate=\"no\" data-say", NULL);
  adi_html_take (html, " aria-label=\"", adi_text_spelled (view), "\"><span>");
  for (guint i = 0; i < view->length; i++) {
    char letter[8] = "";

    g_unichar_to_utf8 (view->slots[i], letter);
    if (view->slots[i] == ' ')
      g_string_append (html, "</span> <span>");
    else if (view->slots[i] == 0)
      g_string_append (html, "<i>_</i>");
    else if (view->unfound >> i & 1)
      adi_html_join (html, "<b class=\"missed\">", letter, "</b>", NULL);
    else if (newest >> i & 1)
      adi_html_join (html, "<b class=\"new\">", letter, "</b>", NULL);
    else
      adi_html_join (html, "<b>", letter, "</b>", NULL);
  }
  g_string_append (html, "</span></p>");
}

static void
add_clue (GString *html, const AdiHangmanView *view)
{
  const char *picture = has_large_picture (view) ? NULL : view->picture;

  if (picture == NULL && view->clue == NULL)
    return;
  g_string_append (html, "<p class=\"clue\">");
  if (picture != NULL)
    adi_html_add (html, "<span aria-hidden=\"true\">%s</span> ", picture);
  if (view->clue != NULL)
    adi_html_add (html, "<q data-say>%s</q>", view->clue);
  g_string_append (html, "</p>");
}

/* A used letter leaves a gap, so that the others stay where they are. */
static void
add_letters (const AdiBoard *board, const AdiHangmanView *view)
{
  g_string_append (board->html, "<div translate=\"no\">");
  adi_page_open_form (board->html, board->desk, "letters");
  for (int i = 0; i < ADI_N_LETTERS; i++) {
    const char *letter = adi_letter_get_text (i);

    if (view->tried >> i & 1)
      g_string_append (board->html, "<i></i>");
    else
      adi_html_join (board->html, "<button name=\"guess\" value=\"", letter, "\">", letter,
                     "</button>", NULL);
  }
  g_string_append (board->html, "</form></div>");
}

/* Marks each mistake at its letter, and a letter that is missing at its gap. */
static void
add_misspelling (GString *html, const char *written, const AdiSpelling *spelling)
{
  glong done = 0;

  g_string_append (html, "<p class=\"written\" translate=\"no\">");
  for (guint i = 0; i < spelling->n_mistakes; i++) {
    const AdiMistake *mistake = &spelling->mistakes[i];
    glong start = MAX (mistake->written_start, done);
    glong end = MAX (mistake->written_start + mistake->written_length, start);

    adi_html_take (html, "", g_utf8_substring (written, done, start), "");
    adi_html_take (html, "<mark>", g_utf8_substring (written, start, end), "</mark>");
    done = end;
  }
  adi_html_add (html, "%s</p>", g_utf8_offset_to_pointer (written, done));
}

static void
add_large_picture (GString *html, const AdiHangmanView *view)
{
  if (view->picture != NULL)
    adi_html_add (html, "<p class=\"picture\" aria-hidden=\"true\">%s</p>", view->picture);
}

/* A phone is never sent the word, so it cannot say it. The clue and the picture stand for it. */
static void
add_written_round (const AdiBoard *board, const AdiHangmanView *view)
{
  GString *html = board->html;

  g_string_append (html, "<div class=\"play\">");
  add_large_picture (html, view);
  add_clue (html, view);
  if (adi_hangman_count_hidden (view) < view->length || view->clue == NULL)
    add_word (html, view);
  g_string_append (html, "</div><div class=\"play\">");
  if (board->news->written != NULL)
    add_misspelling (html, board->news->written, board->news->spelling);
  adi_board_add_coach (board);
  adi_board_add_field (board, &(AdiField){ .label = _ ("Write the word"), .keys = "áéíóúüñ" });
  adi_board_add_footer (board);
  g_string_append (html, "</div>");
}

static void
add_round (const AdiBoard *board)
{
  const AdiHangmanView *view = adi_hangman_view (board->view);

  if (view->written) {
    add_written_round (board, view);
    return;
  }
  add_scene (board, view);
  g_string_append (board->html, "<div class=\"play\">");
  add_word (board->html, view);
  add_clue (board->html, view);
  adi_board_add_coach (board);
  add_letters (board, view);
  if (view->has_clue && view->clue == NULL) {
    adi_page_open_form (board->html, board->desk, "ask");
    adi_board_add_button (board->html, "clue", NULL, "controls/clue", _ ("Show the riddle"));
    g_string_append (board->html, "</form>");
  }
  adi_board_add_field (board, &(AdiField){ .label = _ ("Do you know the word?") });
  adi_board_add_footer (board);
  g_string_append (board->html, "</div>");
}

static void
add_before_result (const AdiBoard *board)
{
  const AdiHangmanView *view = adi_hangman_view (board->view);

  if (view->written)
    add_large_picture (board->html, view);
  else
    add_scene (board, view);
  g_string_append (board->html, "<div class=\"play\">");
  add_word (board->html, view);
  add_clue (board->html, view);
}

static void
add_after_result (const AdiBoard *board)
{
  g_string_append (board->html, "</div>");
}

const AdiGamePage adi_hangman_page = { add_round, add_before_result, add_after_result };
