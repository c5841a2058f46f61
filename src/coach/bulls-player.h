#pragma once

#include "strategy.h"

/* adi_strategy_choose() for bulls and cows. */
char *adi_bulls_player_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand);
