#pragma once

#include "deck.h"
#include "match.h"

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

/* Sets the dealer up for the match after @match: the same players, with their scores brought up.
 * The names stay those of @match, which must live until the deal. */
void adi_dealer_follow (AdiDealer *dealer, const AdiMatch *match);
