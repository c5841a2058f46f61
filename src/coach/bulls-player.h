#pragma once

#include "bulls.h"

/* The guess that is expected to leave the least doubt among @candidates, which are the codes that
 * fit @turns, one or more. With @must_fit, it is one of them. */
AdiCode adi_code_search_best (const GArray *candidates, const AdiTurn *turns, guint n_turns,
                              gboolean must_fit);

/* The doubt that @count codes leave. A guess is rated by its sum over the replies, with
 * ADI_CANDIDATE_BONUS taken off when it might be the secret (Larmouth's rule). */
double adi_code_search_rate_doubt (guint count);

#define ADI_CANDIDATE_BONUS (2 * G_LN2)

/* The strategy that needs the fewest guesses over all the secrets of four digits. */
#define ADI_CODE_TREE_DIGITS 4

/* Its next guess after @turns. Fails when it would not have played those guesses, under any
 * renaming of the digits, and when two codes or fewer are left, where any of them is best. */
gboolean adi_code_tree_find (const AdiTurn *turns, guint n_turns, AdiCode *guess);
