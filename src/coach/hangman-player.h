#pragma once

#include "dictionary.h"
#include "strategy.h"

/* adi_strategy_choose() for hangman, with any dictionary. */
char *adi_hangman_player_choose (const AdiStrategy *strategy, const AdiDictionary *dictionary,
                                 const AdiView *view, GRand *rand);
