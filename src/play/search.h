#pragma once

#include "coach-text.h"
#include "review.h"

/* The coach's work that may take a while. It runs on a replayed copy of the match. */
typedef struct _AdiSearch AdiSearch;

typedef enum {
  ADI_SEARCH_GUESS,
  ADI_SEARCH_HINT,
  ADI_SEARCH_REVIEW,
} AdiSearchKind;

/* What a search found. The callback may steal from it. */
typedef struct {
  guint seat;
  char *move;
  char *thought; /* Why the computer makes that move, when a person holds the secret. */
  AdiAdvice *hint;
  AdiReview *review;
} AdiFinding;

typedef void (*AdiFindingFunc) (AdiFinding *finding, gpointer data);

/* The strategy's language must last for good. */
AdiSearch *adi_search_new (AdiSearchKind kind, const AdiMatch *match, guint seat,
                           const AdiStrategy *strategy, AdiFindingFunc found, gpointer data);

/* Either one frees the search after its callback. The second calls back from the main loop. */
void adi_search_run (AdiSearch *search, GRand *rand);
void adi_search_start (AdiSearch *search, guint32 seed);

/* A started search then calls nobody. */
void adi_search_cancel (AdiSearch *search);

gboolean adi_search_is_review (const AdiSearch *search);
