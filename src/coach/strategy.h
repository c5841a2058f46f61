#pragma once

#include "round.h"
#include "word-list.h"

/* How a computer player, or a hint, picks its guesses. */
typedef struct {
  AdiRival rival;           /* ADI_RIVAL_NONE plays as ADI_RIVAL_PERFECT. */
  gboolean racing;          /* Players alternate on one round of the number game. */
  const char *language;     /* Of the hangman word, for adi_word_language_get(). */
  AdiWordList *known_words; /* Optional: the list that the hangman word is known to come from. */
  gboolean must_fit;        /* A perfect code is the best of those that can be the secret. */
} AdiStrategy;

/* The text of the next guess, from the view alone; in hangman, an untried letter. Any open round
 * gets a guess that it accepts, even after replies that contradict each other. Without must_fit, a
 * perfect code may be one that cannot be the secret. Any thread may call this. */
char *adi_strategy_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand);

/* The guess that a hint names: the perfect player's, among those that can be the secret. */
char *adi_strategy_recommend (const AdiStrategy *context, const AdiView *view);

/* Guesses until @round is over. The round holds its own secret. */
void adi_strategy_finish_round (const AdiStrategy *strategy, AdiRound *round, GRand *rand);
