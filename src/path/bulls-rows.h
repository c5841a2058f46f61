#pragma once

#include "codes.h"
#include "puzzle.h"

/* What the generators of code puzzles share. */

/* Draws a secret of @length among the first @n_symbols digits. */
void adi_code_start (AdiPuzzle *puzzle, guint n_symbols, guint length, GRand *rand);

/* A guess with @hits of the secret's digits, in any places. There are enough other symbols. */
AdiCode adi_code_draw (const AdiPuzzle *puzzle, guint hits, GRand *rand);

/* @guess with the digit in one place changed for another. */
AdiCode adi_code_change (const AdiPuzzle *puzzle, const char *guess, GRand *rand);

/* Adds @guess with its true reply, which it returns. */
AdiReply adi_code_add_row (AdiPuzzle *puzzle, AdiRowKind kind, AdiCode guess);

/* Whether the rows leave one code, none of them is that code, and none can be spared. */
gboolean adi_code_is_tight (const AdiPuzzle *puzzle);

/* Makes the symbols the choices, and the secret the answer. */
void adi_code_ask_secret (AdiPuzzle *puzzle);

guint adi_code_count_hits (AdiReply reply);
