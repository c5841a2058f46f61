#pragma once

#include "dictionary.h"
#include "game-coach.h"

/* Judges a word that is in no dictionary by how the language strings letters together. Returns the
 * chance that a made-up word fits @pattern, and sets @chances to the chance that such a word hides
 * each letter. */
double adi_letter_model_judge (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                               double chances[ADI_N_LETTERS]);

/* Plays the rest of the round out for each of @words, and returns the letter that loses the least
 * weight of them with @chances left. That is @favourite unless another letter does better. */
int adi_endgame_choose (const AdiFewWords *words, guint chances, int favourite);

/* adi_strategy_choose() for hangman, with any dictionary. */
char *adi_hangman_player_choose (const AdiStrategy *strategy, const AdiDictionary *dictionary,
                                 const AdiView *view, GRand *rand);
