#pragma once

#include "puzzle.h"

/* The generators of the stops where a child fills the gaps in a word. No wrong choice ever makes
 * another word. */

gboolean adi_propose_first_letter (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_vowels (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_syllable (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_whole_word (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_pairs (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_endings (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_b_v_h (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_g_j_ll_y (AdiPuzzle *puzzle, GRand *rand);
gboolean adi_propose_c_s_z (AdiPuzzle *puzzle, GRand *rand);
