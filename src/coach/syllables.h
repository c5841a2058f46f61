#pragma once

#include <glib.h>

/* The syllables of a Spanish word in lower case. */
GStrv adi_syllables_split (const char *word);

gboolean adi_is_vowel (gunichar c);
