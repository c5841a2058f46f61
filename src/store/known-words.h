#pragma once

#include "word-list.h"

/* What the built-in lists can lend to a teacher's words. */

/* The entry for a clean @word, which may have an article before it, or NULL. */
const AdiEntry *adi_known_words_find (const char *language, const char *word);

/* A copy of @words in which each from @first on that lacks a picture has its built-in one. With
 * @clues, the clues are lent in place of the pictures. */
AdiWordList *adi_known_words_lend (const AdiWordList *words, const char *language, guint first,
                                   gboolean clues);

/* How many of @words lack a clue that could be lent. */
guint adi_known_words_count_clues (const AdiWordList *words, const char *language);

/* The word language whose built-in lists have most of @words, or @fallback where none has more. */
const char *adi_known_words_guess_language (const AdiWordList *words, const char *fallback);
