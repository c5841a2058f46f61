#pragma once

#include "codes.h"

/* The strategy that needs the fewest guesses over all the secrets of four digits. */
#define ADI_CODE_TREE_DIGITS 4

/* Its next guess after @turns. Fails when it would not have played those guesses, under any
 * renaming of the digits, and when two codes or fewer are left, where any of them is best. */
gboolean adi_code_tree_find (const AdiTurn *turns, guint n_turns, AdiCode *guess);
