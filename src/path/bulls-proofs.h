#pragma once

#include "puzzle.h"

/* The `refute` of each kind of code puzzle. */

void adi_refute_animals (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_reply (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_marked (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_code (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_digits (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);

/* The `deduce` of a padlock. */
gboolean adi_deduce_digits (const AdiPuzzle *puzzle, guint settled, AdiProof *proof);
