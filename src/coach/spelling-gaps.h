#pragma once

#include "word-list.h"

/* Which letters to leave out of a word, for a child to write in. */

/* The letters that nearly all of @list's words have one of, such as "bv" for a list on B and V, or
 * NULL when it practises no spelling. */
const char *adi_word_list_find_focus (const AdiWordList *list);

typedef struct {
  const AdiEntry *entry;
  guint64 gaps; /* A bit for each character to hide. */
} AdiGappedWord;

/* Draws the words of one worksheet, as an array of AdiGappedWord. The gaps are at the list's focus,
 * then at other doubtful letters, then at any. Some letters always show, and more of them in a word
 * with no clue or picture. No gapped word suggests a rude one, and no two look alike.
 *
 * @spots may give the gaps of each word of @list. A word whose spot breaks that promise is left
 * out.
 */
GArray *adi_gapped_words_draw (AdiWordList *list, const char *language, const guint64 *spots,
                               AdiLevel level, GRand *rand);

/* Whether the character at @place is the second of a hidden LL, or of a first H and its vowel.
 * One blank stands for both, which two would give away. */
gboolean adi_gapped_word_shares_blank (const AdiGappedWord *word, guint place);
