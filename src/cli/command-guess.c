#include "commands.h"

#include "arguments.h"
#include "game-text.h"
#include "letters.h"
#include "number.h"
#include "options.h"
#include "refusal.h"
#include "terminal.h"
#include "thought-text.h"
#include "typed-reply.h"

#include <stdlib.h>

typedef struct {
  AdiSetup setup;
  AdiStrategy strategy;
  GRand *rand;
} Guesser;

/* Returns FALSE at the end of the input, as all that ask do. */
static gboolean
ask_length (guint *length)
{
  for (;;) {
    g_autofree char *line = adi_terminal_ask (_ ("How many letters does it have?"));
    guint64 number;

    if (line == NULL)
      return FALSE;
    if (g_ascii_string_to_unsigned (g_strstrip (line), 10, 2, ADI_MAX_WORD_CHARS, &number, NULL)) {
      *length = number;
      return TRUE;
    }
    adi_terminal_say_take (
        g_strdup_printf (_ ("Write a number from 2 to %d."), ADI_MAX_WORD_CHARS));
  }
}

/* The word so far, over the number of each place. */
static void
show_word (const AdiHangmanView *view)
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
make_guess (const Guesser *guesser, AdiRound *round)
{
  const AdiView *view = adi_round_get_view (round);
  g_autofree char *guess = adi_strategy_choose (&guesser->strategy, view, guesser->rand);
  g_autofree char *move = g_strconcat ("guess ", guess, NULL);

  adi_round_play (round, move, NULL);
  adi_terminal_say ("");
  if (view->game == &adi_hangman) {
    show_word (adi_hangman_view (view));
    adi_terminal_say_take (adi_text_chances (adi_hangman_view (view)));
  }
  adi_terminal_say_take (adi_text_thought (view, &guesser->strategy));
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

static char *
ask_reply (const AdiView *view)
{
  g_autofree char *question = adi_text_question (view);
  char *line = adi_terminal_ask (question);

  if (view->game != &adi_hangman)
    return line;
  while (line != NULL && abbreviates (line, _ ("Yes"))) {
    g_free (line);
    line = adi_terminal_ask (_ ("In which places?"));
  }
  if (line != NULL && abbreviates (line, "no")) {
    g_free (line);
    line = g_strdup ("no");
  }
  return line;
}

static char *
ask_secret (const AdiView *view, gboolean again)
{
  if (!again)
    return adi_terminal_ask (adi_text_secret_request (view));
  return adi_terminal_ask (view->game == &adi_hangman ? _ ("What was your word?")
                                                      : _ ("What was your secret?"));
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

static void
explain_refusal (const AdiView *view, const char *line, const GError *error)
{
  guint length = view->game == &adi_hangman ? adi_hangman_view (view)->length : 0;
  gboolean replying = view->wait == ADI_WAIT_REPLY;

  if (replying && length > 0 && names_place_past (line, length)) {
    adi_terminal_say_take (g_strdup_printf (_ ("There are only %u places."), length));
    return;
  }
  adi_terminal_say_take (adi_text_refusal (error, view->level));
  if (replying)
    adi_terminal_say (view->game == &adi_number
                          ? _ ("Write “high”, “low” or “correct”, or just h, l or c.")
                          : adi_typed_reply_get_help (view->game));
}

static char *
read_move (const AdiView *view, const char *line)
{
  if (adi_terminal_says (line, _ ("I give up")))
    return g_strdup ("give-up");
  return view->wait == ADI_WAIT_REPLY ? adi_typed_reply_parse (view->game, line)
                                      : g_strconcat ("reveal ", line, NULL);
}

/* Asks for the reply or the secret that the round waits for, until it accepts one. */
static gboolean
ask_move (AdiRound *round)
{
  const AdiView *view = adi_round_get_view (round);

  for (gboolean again = FALSE;; again = TRUE) {
    g_autofree char *line =
        view->wait == ADI_WAIT_REPLY ? ask_reply (view) : ask_secret (view, again);
    g_autofree char *move = NULL;
    g_autoptr (GError) error = NULL;

    if (line == NULL)
      return FALSE;
    move = read_move (view, line);
    if (adi_round_play (round, move, &error))
      return TRUE;
    explain_refusal (view, line, error);
  }
}

static gboolean
play_round (Guesser *guesser)
{
  const AdiGame *game = guesser->setup.game;
  g_autoptr (AdiRound) round = NULL;
  g_autoptr (AdiAdvice) verdict = NULL;
  const AdiView *view;

  adi_terminal_say_take (adi_text_invitation (game, guesser->setup.level));
  if (game == &adi_hangman && !ask_length (&guesser->setup.length))
    return FALSE;
  adi_terminal_say (adi_typed_reply_get_help (game));
  round = adi_round_new (&guesser->setup, NULL);
  view = adi_round_get_view (round);

  while (!adi_view_is_over (view)) {
    if (view->wait == ADI_WAIT_GUESS)
      make_guess (guesser, round);
    if (!ask_move (round))
      return FALSE;
  }
  verdict = adi_text_verdict (view);
  adi_terminal_say ("");
  adi_terminal_say (adi_text_verdict_title (view));
  adi_terminal_say (verdict->text);
  return TRUE;
}

int
adi_command_guess (int argc, char **argv)
{
  g_autofree char *level = NULL;
  g_autofree char *rival = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_LEVEL (&level),
    ADI_OPTION_TEXT ("rival", &rival, N_ ("How well the computer guesses"),
                     "beginner|good|perfect"),
    ADI_OPTION_SEED (&seed),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GRand) rand = NULL;
  Guesser guesser = {
    .setup.level = ADI_LEVEL_NORMAL,
    .strategy = { .rival = ADI_RIVAL_PERFECT, .language = adi_language_get () },
  };

  if (!adi_cli_parse (&argc, &argv, entries, _ ("GAME"), 1, 1))
    return ADI_EXIT_USAGE;
  guesser.setup.game = adi_cli_parse_game (argv[1]);
  if (guesser.setup.game == NULL || !adi_cli_parse_level (level, &guesser.setup.level) ||
      !adi_cli_parse_rival (rival, &guesser.strategy.rival))
    return ADI_EXIT_USAGE;
  guesser.rand = rand = adi_cli_parse_seed (seed);
  if (rand == NULL)
    return ADI_EXIT_USAGE;

  while (play_round (&guesser) && adi_terminal_confirm (_ ("Play again?")))
    adi_terminal_say ("");
  return EXIT_SUCCESS;
}
