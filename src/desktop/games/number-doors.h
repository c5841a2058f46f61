#pragma once

#include "number.h"
#include "widgets/keys.h"

/* Keeps a door in @grid for each number of a small range. Tapping one guesses it, and the doors of
 * the numbers that are ruled out close. */
void adi_number_doors_update (AdiKeyGrid *grid, const AdiNumberView *view);
