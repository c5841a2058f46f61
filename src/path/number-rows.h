#pragma once

#include "deduction-number.h"
#include "puzzle.h"

/* The numbers that the rows of a number puzzle leave, and the rows that bound them. */
AdiNumberDeduction adi_puzzle_get_range (const AdiPuzzle *puzzle);

/* The guesses that surely find one number among @count. */
guint adi_number_count_guesses (int count);

/* Adds a guess, with the verdict that it gets from any of the numbers above or below it. */
void adi_number_add_row (AdiPuzzle *puzzle, int guess, AdiVerdict verdict);

/* Makes a search for one of the puzzle's numbers, whose secret always flees to the larger side. */
void adi_number_ask_search (AdiPuzzle *puzzle, GRand *rand);

/* The `refute` of each kind of number puzzle. */
void adi_refute_number (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_sides (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_enough (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
