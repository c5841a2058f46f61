#include "board.h"
#include "game-text.h"
#include "terminal.h"
#include "thought-text.h"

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

/* The word so far, over the number of each place. */
static void
print_places (const AdiHangmanView *view)
{
  GString *letters = g_string_new (NULL);
  GString *places = g_string_new (NULL);

  for (guint i = 0; i < view->length; i++) {
    g_string_append (letters, "  ");
    g_string_append_unichar (letters, view->slots[i] != 0 ? view->slots[i] : '_');
    g_string_append_printf (places, "%3u", i + 1);
  }
  adi_terminal_say_take (g_string_free (letters, FALSE));
  adi_terminal_say_take (g_string_free (places, FALSE));
}

static void
print (const AdiView *base)
{
  const AdiHangmanView *view = adi_hangman_view (base);
  g_autofree char *right = adi_text_tried (view, TRUE);
  g_autofree char *wrong = adi_text_tried (view, FALSE);

  if (base->person_holds_secret) {
    print_places (view);
    adi_terminal_say_take (adi_text_chances (view));
    return;
  }
  if (!view->written)
    print_gallows (view);
  print_word (view);
  if (view->clue != NULL)
    g_print ("%s: %s\n", _ ("Riddle"), view->clue);
  if (adi_view_is_over (base) || view->written)
    return;
  adi_terminal_say_take (adi_text_hidden_letters (view));
  if (right != NULL)
    adi_terminal_say_take (adi_text_tried_line (TRUE, right));
  if (wrong != NULL)
    adi_terminal_say_take (adi_text_tried_line (FALSE, wrong));
  adi_terminal_say_take (adi_text_chances (view));
}

/* Any word may be the answer, so here "pista" is a guess. */
static const char *
read_command (const char *line)
{
  return adi_terminal_says (line, "??") ? "clue" : NULL;
}

/* Whether @line is @word or its first letter, with or without accents. */
static gboolean
abbreviates (const char *line, const char *word)
{
  g_autofree char *clean = adi_letters_clean (line, NULL);
  g_autofree char *said = adi_letters_fold (clean != NULL ? clean : "");
  g_autofree char *whole = adi_letters_fold (word);

  return g_str_equal (said, whole) || (strlen (said) == 1 && said[0] == whole[0]);
}

static gboolean
names_place_past (const char *line, guint length)
{
  g_auto (GStrv) places = g_strsplit_set (line, " ,", -1);

  for (char **place = places; *place != NULL; place++)
    if (g_ascii_string_to_unsigned (*place, 10, length + 1, G_MAXUINT, NULL, NULL))
      return TRUE;
  return FALSE;
}

static char *
complete_reply (const AdiView *view, char *line)
{
  guint length = adi_hangman_view (view)->length;
  g_autofree char *question = adi_text_question (view);

  while (line != NULL && (abbreviates (line, _ ("Yes")) || names_place_past (line, length))) {
    gboolean is_past = names_place_past (line, length);

    if (is_past)
      adi_terminal_say_take (g_strdup_printf (_ ("There are only %u places."), length));
    g_free (line);
    line = adi_terminal_ask (is_past ? question : _ ("In which places?"));
  }
  if (line != NULL && abbreviates (line, "no")) {
    g_free (line);
    line = g_strdup ("no");
  }
  return line;
}

const AdiGameBoard adi_hangman_board = {
  .commands = N_ ("Write ? for a hint, ?? for the riddle, or “I give up”."),
  .prompt = N_ ("Letter or word"),
  .secret_question = N_ ("What was your word?"),
  .shows_all_turns = TRUE,
  .print = print,
  .read_command = read_command,
  .complete_reply = complete_reply,
};
