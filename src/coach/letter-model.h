#pragma once

#include "dictionary.h"

/* Judges a word that is in no dictionary by how the language strings letters together. Returns the
 * chance that a made-up word fits @pattern, and sets @chances to the chance that such a word hides
 * each letter. */
double adi_letter_model_judge (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                               double chances[ADI_N_LETTERS]);
