#pragma once

#include "strategy.h"

/* What the coach says during a round, from the view alone. Any thread may call these, and a
 * window should use a worker, since a hint may search for a while. */
typedef struct {
  char *text;    /* Plain text, not markup. */
  GArray *turns; /* Of guint, rising: the indexes of the turns that it rests on. */
} AdiAdvice;

/* The hint for the hint step of an open round: a nudge, a deduction, then a good move. The same
 * view gets the same hint. The rival in @context does not count. */
AdiAdvice *adi_text_hint (const AdiView *view, const AdiStrategy *context);

/* A gentle note on the earlier reply that the newest guess overlooked, or NULL. */
AdiAdvice *adi_text_oversight (const AdiView *view);

void adi_advice_free (AdiAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiAdvice, adi_advice_free)
