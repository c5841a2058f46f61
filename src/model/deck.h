#pragma once

#include "word-list.h"

/* Deals the words of a list at random, with no repeat until the list is used up. */
typedef struct _AdiDeck AdiDeck;

/* @list has at least one entry, and gets no more. */
AdiDeck *adi_deck_new (AdiWordList *list);
void adi_deck_free (AdiDeck *deck);

AdiWordList *adi_deck_get_list (const AdiDeck *deck);

/* Draws among the words left whose level is nearest to @level. */
const AdiEntry *adi_deck_draw (AdiDeck *deck, AdiLevel level, GRand *rand);

/* Counts @word as drawn, to restore a saved deck. A word that is not in the list is ignored. */
void adi_deck_mark_drawn (AdiDeck *deck, const char *word);

/* How many words were drawn in this pass through the list: 1 after the first draw of each pass. */
guint adi_deck_count_drawn (const AdiDeck *deck);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiDeck, adi_deck_free)
