#pragma once

#include "match.h"
#include "strategy.h"
#include "tip.h"

/* One guess of the player under review. */
typedef struct {
  char *guess;
  guint turn;   /* Its index in the view. */
  guint before; /* The secrets still possible; in a shared round, others' guesses count too. */
  guint after;
} AdiReviewMove;

#define ADI_NO_MOVE (-1)

typedef struct {
  const AdiGame *game;
  gboolean racing; /* Two rivals shared the numbers, so to rule out many was not the aim. */
  guint start;     /* The secrets possible before any guess. */
  GArray *moves;   /* Of AdiReviewMove, oldest first. */
  /* The move that ruled out the largest share. The winning
   * guess counts only when no other ruled out anything. It is ADI_NO_MOVE when none did. */
  int best_move;
  AdiTip tip;
  int tip_move;
} AdiReview;

/* Reviews a finished match from @player's view. Any thread may call this. */
AdiReview *adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *context);
void adi_review_free (AdiReview *review);

static inline const AdiReviewMove *
adi_review_get_move (const AdiReview *review, guint index)
{
  return &g_array_index (review->moves, AdiReviewMove, index);
}

/* The secrets possible after @move, or at the start for ADI_NO_MOVE. */
guint adi_review_count_left (const AdiReview *review, int move);

/* The length of the chart's bar for @count secrets, above 0 and up to 1. The scale is logarithmic,
 * so that every halving shortens the bar alike. */
double adi_review_scale (const AdiReview *review, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiReview, adi_review_free)
