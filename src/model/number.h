#pragma once

#include "game.h"

/* A guess is a whole number, and a reply is an AdiVerdict on it. As a move, a reply is
 * "reply high", "reply low" or "reply correct". */
extern const AdiGame adi_number;

typedef enum {
  ADI_VERDICT_TOO_LOW,
  ADI_VERDICT_TOO_HIGH,
  ADI_VERDICT_CORRECT,
} AdiVerdict;

typedef struct {
  AdiView base;
  int max; /* Secrets run from 1 to this. */
  int low; /* The numbers still possible, both ends included. */
  int high;
} AdiNumberView;

const AdiNumberView *adi_number_view (const AdiView *view);
int adi_number_get_max (AdiLevel level);

/* The value of a guess or secret that the round accepted. */
int adi_number_get_value (const char *text);
