#pragma once

#include <glib.h>

/* Whether @guess is what another country calls @secret, as «zumo» is to «jugo». Both are clean
 * text. Case never counts, and accents count only in the secret, since «papá» is not «papa». A word
 * is not its own twin. */
gboolean adi_words_are_twins (const char *secret, const char *guess);
