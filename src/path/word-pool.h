#pragma once

#include "word-list.h"

/* The words that puzzles are made of. All come from the built-in Spanish lists, so they suit
 * children; each is one word in lower case, and short enough for a phone. */

typedef struct {
  GPtrArray *lists;
  GPtrArray *all; /* Of AdiEntry, in an order that depends only on the lists. */
  /* Those whose picture names them without a clue, for a child who cannot read one. */
  GPtrArray *pictured;
} AdiWordPool;

/* That of the country in use. It is never freed. */
const AdiWordPool *adi_word_pool_get (void);

/* Whether @text is in the dictionary, and whether it is a regular form of a verb there. Accents do
 * not count. */
gboolean adi_word_is_listed (const char *text);
gboolean adi_word_is_conjugated (const char *text);

/* Whether @tiles spell something else of the length of @word that a child could mean: another word
 * of the lists, or @word with another last letter. Both are in ASCII. */
gboolean adi_tiles_spell_another (const char *word, const char *tiles);
