#pragma once

#include "word-list.h"

/* What in a list would mislead a child or make her mark unfair. */

/* The check runs at each edit, so it stops after this many entries. */
#define ADI_MAX_CHECKED_WORDS 1000

/* Each holds texts, in the list's order. */
typedef struct {
  GPtrArray *mended;  /* The entries whose marks are not the dictionary's, as it writes them. */
  GPtrArray *alike;   /* Pairs that sound alike where one has no clue or picture: «tubo/tuvo». */
  GPtrArray *in_clue; /* The entries that their own clue gives away. */
} AdiWordCheck;

void adi_word_check_init (AdiWordCheck *check, const AdiWordList *words, const char *language);
void adi_word_check_clear (AdiWordCheck *check);

/* A copy of @words with the dictionary's marks in all its entries. */
AdiWordList *adi_word_check_mend (const AdiWordList *words, const char *language);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiWordCheck, adi_word_check_clear)
