#pragma once

#include "match.h"
#include "strategy.h"

/* What the coach says during a round, from the view alone. Any thread may call these, and a
 * window should use a worker, since a hint may search for a while. */
typedef struct {
  char *text;    /* Plain text, not markup. */
  GArray *turns; /* Of guint, rising: the indexes of the turns that it rests on. */
  gboolean praise;
} AdiAdvice;

/* The words of the hint that @seat has just taken in an open match: a nudge, a deduction, then a
 * good move, passing over whatever an earlier hint said. Of @context, only the language and the
 * known words count. */
AdiAdvice *adi_text_next_hint (const AdiMatch *match, guint seat, const AdiStrategy *context);

/* A word on the guess that @seat has just made, or NULL: the reply that it overlooked, a better way
 * after two weak guesses in a row, or praise for exploring. This one never searches. */
AdiAdvice *adi_text_remark (const AdiMatch *match, guint seat);

void adi_advice_free (AdiAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiAdvice, adi_advice_free)
