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

const AdiGame *adi_cli_parse_game (const char *id);

/* The stop of @game called @id. Complains, and lists the stops, when it returns NULL. */
const AdiStop *adi_cli_parse_stop (const AdiGame *game, const char *id);

/* These leave their result as it is when @id is NULL. */
gboolean adi_cli_parse_level (const char *id, AdiLevel *level);
gboolean adi_cli_parse_rival (const char *id, AdiRival *rival);

/* A generator for the text of --seed, or an unpredictable one for NULL. */
GRand *adi_cli_parse_seed (const char *seed);

/* Prints one line on standard error, after the program's name. */
void adi_cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same for a @message, which it frees. NULL prints nothing. */
void adi_cli_complain_take (char *message);
