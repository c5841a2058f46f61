#pragma once

#include "bulls.h"

#define ADI_N_DIGITS 10
#define ADI_N_CODE_REPLIES ((ADI_BULLS_MAX_DIGITS + 1) * (ADI_BULLS_MAX_DIGITS + 1))

typedef struct {
  char text[ADI_BULLS_MAX_DIGITS + 1];
} AdiCode;

/* The codes of @digits that fit all of @turns: an array of AdiCode, in rising order. */
GArray *adi_codes_find (guint digits, const AdiTurn *turns, guint n_turns);
gboolean adi_codes_contain (const GArray *codes, const char *code);

static inline const char *
adi_codes_get (const GArray *codes, guint index)
{
  return g_array_index (codes, AdiCode, index).text;
}
