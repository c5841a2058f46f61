#pragma once

#include <glib.h>

/* The preferences in $XDG_CONFIG_HOME/adivina/settings.ini, read on first use and written on each
 * change. A missing or unreadable value gives the fallback. For the main thread only. */

char *adi_settings_get_string (const char *key, const char *fallback);

/* FALSE if it could not be written. It then still holds until the program ends. */
gboolean adi_settings_set_string (const char *key, const char *value);
