#pragma once

#include "number.h"

#define ADI_NO_TURN (-1)

/* The secret is from low to high, both included, because of at most two turns. */
typedef struct {
  int low;
  int high;
  int low_turn; /* The highest guess that was too low, or ADI_NO_TURN. */
  int high_turn;
} AdiNumberDeduction;

/* What the first @n_turns of @view prove. */
AdiNumberDeduction adi_deduce_number (const AdiView *view, guint n_turns);

/* Whether @guess, in a race with an odd count of numbers left, leaves an odd count on each side.
 * Only such a guess, or one that is ruled out, gives up some of the chance to win. */
gboolean adi_number_leaves_odd (const AdiNumberDeduction *range, int guess);
