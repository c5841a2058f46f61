#pragma once

#include <glib.h>

/* A to N, Ñ, and O to Z. */
#define ADI_N_LETTERS 27
#define ADI_MAX_WORD_CHARS 40
#define ADI_MAX_NAME_CHARS 24
/* Longer input is refused unread, since composing Unicode can take quadratic time. */
#define ADI_MAX_INPUT_BYTES 4096

/* Sets of letters, digits and places have a bit for each member. */
#define ADI_BIT(n) (G_GUINT64_CONSTANT (1) << (n))
#define adi_count_bits(set) ((guint) __builtin_popcountll (set))

/* The place in the alphabet of the button that reaches @c, in any case and with any mark, or -1. */
int adi_letter_index (gunichar c);

/* The capital letter at @index. */
const char *adi_letter_get_text (int index);

/* Composes @text (NFC), drops invisible characters, trims it and makes each run of spaces one
 * space. Fails on bytes that are not UTF-8 and past ADI_MAX_INPUT_BYTES. */
char *adi_letters_clean (const char *text, GError **error);

/* The same for a clue or a name, which keeps the joiners inside its emoji. */
char *adi_letters_clean_label (const char *text, GError **error);

/* Whether two clean texts have the same letters and digits, with the same accents, in the same
 * words. Letter case and punctuation do not count. */
gboolean adi_letters_same_spelling (const char *a, const char *b);

/* What counts when two clean words are compared in play: capitals without accents, and digits. */
char *adi_letters_fold (const char *word);

/* Cleans @text and checks that it can be a hangman secret. */
char *adi_letters_parse_word (const char *text, GError **error);

/* Cleans @text and checks that it can be a player's name. */
char *adi_letters_parse_name (const char *text, GError **error);
