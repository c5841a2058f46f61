#pragma once

#include "stop.h"

/* The exit status of a wrong call. A failure is EXIT_FAILURE. */
#define ADI_EXIT_USAGE 2

/* Parses a command's options, with --help and --lang, and leaves the command's name and from
 * @min_operands to @max_operands operands in @argv. @operands names them in the help, and
 * @entries, which may be NULL, has untranslated descriptions. Complains when it returns FALSE, as
 * the other parsers here do. */
gboolean adi_cli_parse (int *argc, char ***argv, const GOptionEntry *entries, const char *operands,
                        int min_operands, int max_operands);

gboolean adi_cli_parse_game (const char *id, const AdiGame **game);

/* The stop of @game called @id. The complaint lists the stops. */
gboolean adi_cli_parse_stop (const AdiGame *game, const char *id, const AdiStop **stop);

/* These leave their result as it is when @id is NULL. */
gboolean adi_cli_parse_level (const char *id, AdiLevel *level);
gboolean adi_cli_parse_rival (const char *id, AdiRival *rival);

/* A generator for the text of --seed, or an unpredictable one for NULL. */
gboolean adi_cli_parse_seed (const char *seed, GRand **rand);

/* Prints one line on standard error, after the program's name, and returns FALSE. */
gboolean adi_cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same, but returns the exit @status. */
int adi_cli_fail (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints such a line for @message, which it frees. NULL prints nothing. */
void adi_cli_complain_take (char *message);
