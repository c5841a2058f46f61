#pragma once

#include "deduction-number.h"
#include "puzzle.h"

/* The numbers that the rows of a number puzzle leave, and the rows that bound them. */
AdiNumberDeduction adi_puzzle_get_range (const AdiPuzzle *puzzle);
