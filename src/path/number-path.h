#pragma once

#include "deduction-number.h"
#include "puzzle.h"

/* The numbers that the rows of a number puzzle leave, and the rows that bound them. */
AdiNumberDeduction adi_puzzle_get_range (const AdiPuzzle *puzzle);

/* The guesses that surely find one number among @count. */
guint adi_number_count_guesses (int count);
