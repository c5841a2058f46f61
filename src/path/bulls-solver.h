#pragma once

#include "deduction-code.h"
#include "puzzle.h"

/* Works on the rows of a code puzzle with the coach's rules, and never tries a code out. */

/* Sets of rules, with a bit for each AdiCodeReason, in the order that the stops teach them. */
#define ADI_RULES_NONE_IN (1U << ADI_CODE_NONE_IN)
#define ADI_RULES_ALL_IN (ADI_RULES_NONE_IN | 1U << ADI_CODE_ALL_IN)
#define ADI_RULES_PLACES                                                                           \
  (ADI_RULES_ALL_IN | 1U << ADI_CODE_NO_BULLS | 1U << ADI_CODE_NO_COWS | 1U << ADI_CODE_KNOWN_BULL)
#define ADI_RULES_ONE_CHANGE                                                                       \
  (ADI_RULES_PLACES | 1U << ADI_CODE_SWAPPED_DIGIT | 1U << ADI_CODE_SWAPPED_PLACE)
#define ADI_RULES_ALL                                                                              \
  (ADI_RULES_ONE_CHANGE | 1U << ADI_CODE_PAIR_HAS_ALL | 1U << ADI_CODE_LEFTOVERS_IN |              \
   1U << ADI_CODE_REST_IN | 1U << ADI_CODE_REST_OUT)

typedef struct {
  AdiClaim known;
  gboolean solved;
  /* For each digit that is known to be in or out, the rule that told and the rows that it read. */
  AdiCodeReason reasons[10];
  guint32 rows[10];
  guint8 order[10]; /* Those digits, as they became known. */
  guint n_known;
} AdiSolution;

/* All that @rules make of @rows, which has a bit for each row to read. */
AdiSolution adi_code_solve (const AdiPuzzle *puzzle, guint32 rows, guint32 rules);

/* Of AdiCode: those made of the puzzle's symbols that fit @rows, marked or not. */
GArray *adi_code_list_fitting (const AdiPuzzle *puzzle, guint32 rows);

/* The reply that a row of @kind gets. */
AdiReply adi_code_score (AdiRowKind kind, const char *secret, const char *guess);

/* The `refute` of each kind of code puzzle. */

void adi_refute_animals (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_reply (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_marked (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_code (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);
void adi_refute_digits (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof);

/* The `deduce` of a padlock. */
gboolean adi_deduce_digits (const AdiPuzzle *puzzle, guint settled, AdiProof *proof);
