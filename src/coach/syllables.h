#pragma once

#include <glib.h>

/* The syllables of a Spanish word in lower case. */
GStrv adi_syllables_split (const char *word);

/* Never true of the 0 that ends a text. */
gboolean adi_is_one_of (gunichar c, const char *letters);
gboolean adi_is_vowel (gunichar c);

/* A vowel in lower case without its accent. Any other character, «ü» too, stays as it is. */
gunichar adi_drop_accent (gunichar c);

/* Whether the letter at @place is an Í or Ú beside A, E or O, even across an H. @word ends in 0. */
gboolean adi_accent_parts_vowels (const gunichar *word, glong place);
