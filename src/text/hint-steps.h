#pragma once

#include "coach-phrases.h"

/* One thing that a hint may say, or NULL when it has nothing to say of this view. */
typedef AdiAdvice *(*AdiHintFunc) (const AdiView *view, const AdiStrategy *context);

#define ADI_N_RUNGS 4

/* The hints of one game. */
typedef struct {
  /* A nudge, a deduction, a spare one for when those were said before, and the most that the coach
   * will tell, which is never NULL. */
  AdiHintFunc rungs[ADI_N_RUNGS];
  /* Optional: words a move of the game that came with a hint, or returns NULL for any other. */
  AdiAdvice *(*present) (const AdiView *view, const char *move);
} AdiHintSteps;

extern const AdiHintSteps adi_hangman_hints;
extern const AdiHintSteps adi_bulls_hints;
extern const AdiHintSteps adi_number_hints;
