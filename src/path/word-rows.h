#pragma once

#include "puzzle.h"
#include "word-list.h"

/* What the generators of word puzzles share. */

const AdiEntry *adi_word_draw (const GPtrArray *words, GRand *rand);

/* Any word up to the level of the puzzle's difficulty, and never two levels below it. */
const AdiEntry *adi_word_draw_at_level (const AdiPuzzle *puzzle, GRand *rand);

/* Adds a row about @entry, with its picture. Unless @with_clue, the picture has to be enough. */
void adi_word_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text, const AdiEntry *entry,
                       gboolean with_clue);

/* Adds the row of @entry with one gap, for @size bytes at @start. */
void adi_word_add_gap (AdiPuzzle *puzzle, const AdiEntry *entry, gsize start, gsize size,
                       gboolean with_clue);

/* Once the rows and choices are there, asks for the gaps, whose right choices are in @fillings,
 * between spaces. Fails if other choices would make another word. */
gboolean adi_word_ask_gaps (AdiPuzzle *puzzle, const char *fillings, AdiProofKind proof);

/* The `refute` of gaps that can be filled by ear. */
void adi_refute_sound (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);

/* Shows @word by syllables, and points at the one that holds its byte at @offset. */
void adi_proof_show_syllables (AdiProof *proof, const char *word, gsize offset);
