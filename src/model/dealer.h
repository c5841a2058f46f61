#pragma once

#include "match.h"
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

/* How each new match of a series is set up. */
typedef struct {
  const AdiGame *game;
  AdiLevel level;
  AdiSeat seats[ADI_MAX_PLAYERS];
  guint n_players;
  gboolean duel;
  AdiMode mode;
  guint contest_length;
  guint contest_played;
  guint matches_dealt; /* The start passes to the next player with each one. */
  /* For hangman. */
  AdiDeck *deck;
  const char *list_id;
} AdiDealer;

/* Deals the next match. Its secret is @secret, or a random one when that is NULL; in a duel,
 * @secret is the one that the first seat guesses. Only a bad @secret fails. */
AdiMatch *adi_dealer_deal (AdiDealer *dealer, const char *secret, GRand *rand, GError **error);
