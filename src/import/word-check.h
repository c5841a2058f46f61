#pragma once

#include "word-list.h"

/* What in a list would mislead a child or make her mark unfair. */

/* Each holds texts, in the list's order. */
typedef struct {
  GPtrArray *mended;  /* The entries whose marks are not the dictionary's, as it writes them. */
  GPtrArray *alike;   /* Pairs that sound alike where one has no clue or picture: «tubo/tuvo». */
  GPtrArray *in_clue; /* The entries that their own clue gives away. */
} AdiWordCheck;

/* Looks at the first @limit entries; a thousand take about a tenth of a second. */
void adi_word_check_init (AdiWordCheck *check, const AdiWordList *words, const char *language,
                          guint limit);
void adi_word_check_clear (AdiWordCheck *check);

/* A copy of @words with the dictionary's marks in all its entries. */
AdiWordList *adi_word_check_mend (const AdiWordList *words, const char *language);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiWordCheck, adi_word_check_clear)
