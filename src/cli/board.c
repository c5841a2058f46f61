#include "board.h"

#include "game-text.h"
#include "number.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <string.h>

static void
print_gallows (const AdiHangmanView *view)
{
  /* Each digit is the part of the doll that this many misses bring. */
  static const char parts[ADI_HANGMAN_CHANCES] = { 'O', '|', '/', '\\', '/', '\\' };
  char picture[] = "  +---+\n"
                   "  |   1\n"
                   "  |  324\n"
                   "  |  5 6\n"
                   " ===";

  for (guint i = 0; i < ADI_HANGMAN_CHANCES; i++)
    *strchr (picture, (int) ('1' + i)) = i < view->misses ? parts[i] : ' ';
  adi_terminal_say (view->base.status == ADI_STATUS_WON ? "  * \\O/ *\n     |\n    / \\" : picture);
}

static void
print_word (const AdiHangmanView *view)
{
  g_autofree char *shown = adi_hangman_get_shown (view);
  GString *spaced = g_string_new (view->picture);

  for (const char *p = shown; *p != '\0'; p = g_utf8_next_char (p)) {
    g_string_append_c (spaced, ' ');
    g_string_append_unichar (spaced, g_utf8_get_char (p));
  }
  adi_terminal_say_take (g_string_free (spaced, FALSE));
}

static void
print_hangman (const AdiHangmanView *view)
{
  g_autofree char *right = adi_text_tried (view, TRUE);
  g_autofree char *wrong = adi_text_tried (view, FALSE);

  print_gallows (view);
  print_word (view);
  if (view->clue != NULL)
    g_print ("%s: %s\n", _ ("Riddle"), view->clue);
  if (adi_view_is_over (&view->base))
    return;
  adi_terminal_say_take (adi_text_hidden_letters (view));
  if (right != NULL)
    adi_terminal_say_take (adi_text_tried_line (TRUE, right));
  if (wrong != NULL)
    adi_terminal_say_take (adi_text_tried_line (FALSE, wrong));
  adi_terminal_say_take (adi_text_chances (view));
}

void
adi_board_print_state (const AdiView *view)
{
  if (view->game == &adi_hangman)
    print_hangman (adi_hangman_view (view));
  else if (view->game == &adi_number && adi_view_count_turns (view) > 0 && !adi_view_is_over (view))
    adi_terminal_say_take (adi_text_range (view));
}

void
adi_board_print_start (const AdiMatch *match)
{
  guint person = adi_match_get_person (match);
  const AdiView *view = adi_match_get_view (match, person);

  g_print ("\n%s · %s\n", adi_text_game_name (view->game), adi_text_authors ());
  adi_terminal_say_take (adi_text_match_opening (match));
  for (guint i = 0; view->game != &adi_hangman && i < adi_view_count_turns (view); i++)
    adi_terminal_say_take (adi_text_turn (match, person, i));
}

void
adi_board_print_end (const AdiMatch *match)
{
  guint person = adi_match_get_person (match);

  adi_board_print_state (adi_match_get_view (match, person));
  adi_terminal_say (adi_text_end_title (match));
  adi_terminal_say_take (adi_text_end_details (match, person));
}
