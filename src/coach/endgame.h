#pragma once

#include "dictionary.h"

/* Plays the rest of the round out for each of @words, and returns the letter that loses the least
 * weight of them with @chances left. That is @favourite unless another letter does better. */
int adi_endgame_choose (const AdiFewWords *words, guint chances, int favourite);
