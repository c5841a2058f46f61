#pragma once

#include <glib.h>

/* Fills @token, a buffer of @size bytes, with a string that the system's secure source drew. It
 * has capitals and digits, worth 4.75 bits each, with no vowel to spell a word and no two that
 * look alike. */
void adi_token_draw (char *token, gsize size);

/* Compares in a time that does not tell how much of @given was right. @given may be NULL. */
gboolean adi_token_equal (const char *token, const char *given);
