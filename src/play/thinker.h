#pragma once

#include "coach-text.h"
#include "review.h"

/* The coach's work that may take a while. It runs on a replayed copy of the match. */
typedef struct _AdiSearch AdiSearch;

/* What a search found. The callback may steal from it. */
typedef struct {
  guint seat;
  char *move;
  char *thought; /* Why the computer makes that move, when a person holds the secret. */
  AdiAdvice *hint;
  AdiReview *review;
} AdiFinding;

/* Runs the searches that one match calls for, and drops those that a move makes stale. */
typedef struct {
  /* Its owner sets these once. AdiFlowSetup describes the first three. */
  gboolean blocking;
  guint pause_ms;
  GRand *whims;
  guint32 whim_seed; /* For when there are no whims. */
  void (*found) (AdiFinding *finding, gpointer data);
  gpointer data;

  GRand *own_whims;
  const AdiMatch *match;
  AdiStrategy strategy;
  guint pause;
  AdiSearch *guess_search;
  AdiSearch *coach_searches[ADI_MAX_PLAYERS]; /* For a hint or, at the end, the review. */
} AdiThinker;

/* Stops every search, and turns to @match. The strategy's language must last for good. */
void adi_thinker_watch (AdiThinker *thinker, const AdiMatch *match, const AdiStrategy *strategy);
void adi_thinker_clear (AdiThinker *thinker);

/* Call it after each move. It searches for the computer's, if that is next. */
void adi_thinker_follow (AdiThinker *thinker);

/* Searches for the hint that @seat has taken, if any, or for the review of a finished match. */
void adi_thinker_coach (AdiThinker *thinker, guint seat);

gboolean adi_thinker_is_busy (const AdiThinker *thinker);
