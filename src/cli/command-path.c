#include "commands.h"

#include "arguments.h"
#include "options.h"
#include "path-text.h"
#include "puzzle-line.h"
#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>

#define DEFAULT_COUNT 10
#define MAX_COUNT 100000

int
adi_command_path (int argc, char **argv)
{
  const AdiGame *game;

  if (!adi_cli_parse (&argc, &argv, NULL, _ ("GAME"), 1, 1) || !adi_cli_parse_game (argv[1], &game))
    return ADI_EXIT_USAGE;
  for (guint i = 0; i < adi_path_count_stops (game); i++) {
    const AdiStop *stop = adi_path_get_stop (game, i);

    adi_terminal_print_data ("%s\t%s\n", stop->id, adi_text_stop_title (stop));
  }
  return EXIT_SUCCESS;
}

static gboolean
parse_count (const char *text, guint64 *count)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, MAX_COUNT, count, NULL))
    return TRUE;
  return adi_cli_complain (_ ("The count must be a number from 0 to %d, not “%s”."), MAX_COUNT,
                           text);
}

int
adi_command_puzzles (int argc, char **argv)
{
  g_autofree char *count_text = NULL;
  g_autofree char *level_id = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("count", &count_text, N_ ("How many puzzles to print"), "N"),
    ADI_OPTION_LEVEL (&level_id),
    ADI_OPTION_SEED (&seed),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GRand) rand = NULL;
  guint64 count = DEFAULT_COUNT;
  AdiLevel level = ADI_LEVEL_EASY;
  const AdiGame *game;
  const AdiStop *stop;

  if (!adi_cli_parse (&argc, &argv, entries, _ ("GAME STOP"), 2, 2) ||
      !adi_cli_parse_game (argv[1], &game) || !adi_cli_parse_stop (game, argv[2], &stop) ||
      !parse_count (count_text, &count) || !adi_cli_parse_level (level_id, &level) ||
      !adi_cli_parse_seed (seed, &rand))
    return ADI_EXIT_USAGE;

  for (guint i = 0; i < count && !ferror (stdout); i++) {
    g_autoptr (AdiPuzzle) puzzle =
        adi_puzzle_new (stop, level_id != NULL ? level : i % ADI_N_DIFFICULTIES, rand);
    g_autofree char *line = adi_puzzle_format (puzzle);

    adi_terminal_print_data ("%s\n", line);
  }
  return EXIT_SUCCESS;
}
