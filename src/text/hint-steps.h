#pragma once

#include "coach-phrases.h"

/* The three steps of a hint in one game. */
typedef struct {
  AdiAdvice *(*nudge) (const AdiView *view, const AdiStrategy *context);
  AdiAdvice *(*deduce) (const AdiView *view, const AdiStrategy *context);
  /* Says why @guess is a good move. */
  char *(*recommend) (const AdiView *view, const AdiStrategy *context, const char *guess);
} AdiHintSteps;

extern const AdiHintSteps adi_hangman_hints;
extern const AdiHintSteps adi_bulls_hints;
extern const AdiHintSteps adi_number_hints;
