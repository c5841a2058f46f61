#pragma once

#include <glib.h>

/* The preferences in $XDG_CONFIG_HOME/adivina/settings.ini, read on first use and written on each
 * change. A missing or unreadable value gives the fallback. For the main thread only. */

char *adi_settings_get_string (const char *key, const char *fallback);

/* FALSE if it could not be written. It then still holds until the program ends. */
gboolean adi_settings_set_string (const char *key, const char *value);

/* The PIN that keeps children out of the teacher's windows. It is no encryption: it is
 * the file $XDG_CONFIG_HOME/adivina/pin, and deleting that file is the way back in. */

#define ADI_MIN_PIN_DIGITS 4
#define ADI_MAX_PIN_DIGITS 8

gboolean adi_pin_is_set (void);
gboolean adi_pin_is_well_formed (const char *pin);

/* Anything matches while no PIN is set. */
gboolean adi_pin_matches (const char *pin);

/* With a NULL @pin, there is none any more. Errors are in G_FILE_ERROR. */
gboolean adi_pin_set (const char *pin, GError **error);
