#pragma once

#include "bulls.h"
#include "deduction-rules.h"

/* The marks of the notebook, as sets with bit D for digit D. */
typedef struct {
  gboolean used;
  guint crossed;
  guint circled;
  guint crossed_at[ADI_BULLS_MAX_DIGITS];
  guint circled_at[ADI_BULLS_MAX_DIGITS];
} AdiNotebook;

AdiNotebook adi_notebook_read (const AdiBullsView *view);

/* The simplest deduction that is news to the player, going by the notebook and the newest guess. */
AdiCodeDeduction adi_deduce_code (const AdiView *view);
