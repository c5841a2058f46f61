#pragma once

#include <glib.h>

/* Call it first in main(), before any thread. It sets up the locale, the standard streams and what
 * the libraries read from the environment. Returns the arguments, which last as long as the
 * program, in the encoding that g_option_context_parse_strv() takes. */
char **adi_program_start (char **argv);

/* The folder that the running program is in. */
char *adi_program_get_folder (void);

/* Where its translations are installed. */
char *adi_program_get_catalogues (void);
