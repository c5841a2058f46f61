#pragma once

#include <glib.h>

#define ADI_SETTING_LANGUAGE "language"

/* Sets up gettext after adi_program_start(), whose arguments it returns. The language is that of a
 * --lang in @argv (which may be NULL), else the preference, else English in an English locale and
 * Spanish in any other. */
char **adi_language_init (char **argv);

/* Switches to "es" or "en". Text that is already on screen stays as it is. */
void adi_language_set (const char *language);

/* "es" or "en". */
const char *adi_language_get (void);

/* A GOptionArgFunc for --lang, which only checks the value that adi_language_init() took. */
gboolean adi_language_check_option (const char *name, const char *value, gpointer data,
                                    GError **error);
