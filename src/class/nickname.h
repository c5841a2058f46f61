#pragma once

#include <glib.h>

/* All three take a clean name. */

/* What two names share when they are one child's: letter case and accents do not count. */
char *adi_nickname_get_key (const char *name);

/* Whether it is a common insult or swear word, in Spanish or English, however disguised with
 * digits, spaces or doubled letters. A word that is also somebody's name is let through. */
gboolean adi_nickname_is_rude (const char *name);

/* Whether it piles up more accents on a letter than any language does. */
gboolean adi_nickname_is_stacked (const char *name);
