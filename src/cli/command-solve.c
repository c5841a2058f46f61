#include "arguments.h"
#include "commands.h"
#include "game-coach.h"
#include "game-text.h"
#include "options.h"
#include "terminal.h"
#include "word-language.h"

#include <stdlib.h>

static gboolean
solve (const AdiSetup *setup, const AdiStrategy *strategy, GRand *rand, GError **error)
{
  g_autoptr (AdiRound) round = adi_round_new (setup, error);
  const AdiView *view;
  GString *line;

  if (round == NULL)
    return FALSE;
  adi_strategy_finish_round (strategy, round, rand);
  view = adi_round_get_view (round);
  line = g_string_new (view->secret);
  for (guint i = 0; i < adi_view_count_turns (view); i++)
    g_string_append_printf (line, "%c%s", i == 0 ? '\t' : ' ', adi_view_get_turn (view, i)->guess);
  adi_terminal_say_take (g_string_free (line, FALSE));
  return TRUE;
}

/* A line that is no secret is reported and skipped. Returns whether there was none. */
static gboolean
solve_lines (AdiSetup setup, const AdiStrategy *strategy, GRand *rand)
{
  gboolean all_solved = TRUE;

  for (guint number = 1;; number++) {
    g_autofree char *line = adi_terminal_ask (NULL);
    g_autoptr (GError) error = NULL;

    if (line == NULL)
      return all_solved;
    setup.secret = line;
    if (*g_strstrip (line) != '\0' && !solve (&setup, strategy, rand, &error)) {
      g_autofree char *reason = adi_text_refusal (error, setup.level);

      adi_cli_complain (_ ("Line %u: %s"), number, reason);
      all_solved = FALSE;
    }
  }
}

static gboolean
check_word_language (const char *language)
{
  if (language == NULL || adi_word_language_find (language) != NULL)
    return TRUE;
  return adi_cli_complain (_ ("There is no dictionary for “%s”. Choose es or en."), language);
}

int
adi_command_solve (int argc, char **argv)
{
  g_autofree char *rival = NULL;
  g_autofree char *level = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *language = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("rival", &rival, N_ ("How well the computer plays"), "beginner|good|perfect"),
    ADI_OPTION_LEVEL (&level),
    ADI_OPTION_SEED (&seed),
    ADI_OPTION_TEXT ("words", &language, N_ ("The language of the secret words"), "es|en"),
    G_OPTION_ENTRY_NULL,
  };
  AdiSetup setup = { .level = ADI_LEVEL_NORMAL };
  AdiStrategy strategy = { .rival = ADI_RIVAL_PERFECT };
  g_autoptr (GRand) rand = NULL;

  if (!adi_cli_parse (&argc, &argv, entries, _ ("GAME"), 1, 1) ||
      !adi_cli_parse_game (argv[1], &setup.game) || !adi_cli_parse_level (level, &setup.level) ||
      !adi_cli_parse_rival (rival, &strategy.rival) || !check_word_language (language) ||
      !adi_cli_parse_seed (seed, &rand))
    return ADI_EXIT_USAGE;
  strategy.language = language;
  return solve_lines (setup, &strategy, rand) ? EXIT_SUCCESS : EXIT_FAILURE;
}
