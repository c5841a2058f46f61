#pragma once

#include "strategy.h"

/* adi_strategy_choose() for the number game. */
char *adi_number_player_choose (const AdiStrategy *strategy, const AdiView *base, GRand *rand);
