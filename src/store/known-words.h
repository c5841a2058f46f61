#pragma once

#include "word-list.h"

/* What the built-in lists can lend to a teacher's words. */

/* The built-in picture of @word, or "" if it has none or the teacher's @clue, which may be empty,
 * may mean something else: her «ratón» may be the animal, and ours the computer's. */
const char *adi_known_words_get_picture (const char *language, const char *word, const char *clue);

/* A copy of @words in which each from @first on that lacks a picture has that one. With @clues, the
 * clues are lent in place of the pictures, but not to a word with another picture than ours. */
AdiWordList *adi_known_words_lend (const AdiWordList *words, const char *language, guint first,
                                   gboolean clues);

/* How many of @words lack a clue that could be lent. */
guint adi_known_words_count_clues (const AdiWordList *words, const char *language);

/* The word language whose built-in lists have most of @words, or @fallback where none has more. */
const char *adi_known_words_guess_language (const AdiWordList *words, const char *fallback);
