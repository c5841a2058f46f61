#pragma once

#include "word-list.h"

/* Which letters to leave out of a word, for a child to write in. */

/* The letters that nearly all of @list's words have one of, such as "bv" for a list on B and V, or
 * NULL when it practises no spelling. */
const char *adi_word_list_find_focus (const AdiWordList *list);

/* A bit for each character of @entry's word to hide: those in @focus, which may be NULL, then other
 * doubtful ones, then any. Some always show, and more of them in a word with no clue or picture. */
guint64 adi_entry_choose_gaps (const AdiEntry *entry, const char *focus, AdiLevel level,
                               GRand *rand);
