#pragma once

#include "puzzle.h"

/* What every game's generators build their puzzles and proofs with. */

/* From @low to @high, both included. */
int adi_draw (GRand *rand, int low, int high);

/* Shuffles @count items of @size bytes each. */
void adi_shuffle (GRand *rand, gpointer items, guint count, gsize size);

AdiPuzzleRow *adi_puzzle_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text,
                                  AdiReply reply);
void adi_puzzle_remove_row (AdiPuzzle *puzzle, guint index);
guint32 adi_puzzle_get_all_rows (const AdiPuzzle *puzzle);

void adi_puzzle_add_choice (AdiPuzzle *puzzle, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean adi_puzzle_has_choice (const AdiPuzzle *puzzle, const char *text);
void adi_puzzle_shuffle_choices (AdiPuzzle *puzzle, GRand *rand);

/* Adds the choice that says this to the right answer, once the choices are in their order. */
void adi_puzzle_add_right (AdiPuzzle *puzzle, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For an answer that is a set: the first choice that it should not have, which goes into the
 * proof's bad picks, or else the first that it lacks. */
guint adi_proof_find_fault (AdiProof *proof, const AdiPuzzle *puzzle, const AdiAnswer *answer);

void adi_proof_set (AdiProof *proof, AdiProofKind kind, const char *subject);
void adi_proof_point (AdiProof *proof, guint row, guint32 pieces);
void adi_proof_show (AdiProof *proof, AdiRowKind kind, const char *text, AdiReply reply);
