#pragma once

#include "puzzle.h"
#include "word-list.h"

/* What the generators of word puzzles share. */

/* Any word up to the level of the puzzle's difficulty, and never two levels below it. */
const AdiEntry *adi_word_draw_at_level (const AdiPuzzle *puzzle, GRand *rand);

/* Adds a row about @entry, with its picture. Unless @with_clue, the picture has to be enough. */
void adi_word_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text, const AdiEntry *entry,
                       gboolean with_clue);

/* Shows @word by syllables, and points at those that hold its @length bytes from @offset. */
void adi_proof_show_syllables (AdiProof *proof, const char *word, gsize offset, gsize length);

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
