#pragma once

#include "judgement.h"
#include "match.h"
#include "strategy.h"

/* One guess of the player under review. */
typedef struct {
  char *guess;
  guint turn;   /* Its index in the view. */
  guint before; /* The secrets still possible; in a shared round, others' guesses count too. */
  guint after;
  AdiJudgement judgement;
} AdiReviewMove;

#define ADI_NO_MOVE (-1)

typedef struct {
  const AdiGame *game;
  gboolean shared; /* Others' guesses ruled secrets out between the player's own. */
  gboolean racing; /* The rival was the perfect player, so to rule out many was not the aim. */
  guint start;     /* The secrets possible before any guess. */
  GArray *moves;   /* Of AdiReviewMove, oldest first. */
  /* Of the moves with no fault, the most even or else the one that ruled out most; or ADI_NO_MOVE.
   */
  int best_move;
  AdiTip tip;
  int tip_move;     /* The move that the tip is about, or ADI_NO_MOVE. */
  const char *stop; /* The id of the stop of the path that teaches the weak idea, or NULL. */
} AdiReview;

/* Reviews a finished match from @player's view. Any thread may call this. */
AdiReview *adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *context);
void adi_review_free (AdiReview *review);

static inline const AdiReviewMove *
adi_review_get_move (const AdiReview *review, guint index)
{
  return &g_array_index (review->moves, AdiReviewMove, index);
}

/* A dictated word, for one, leaves nothing to chart. */
static inline gboolean
adi_review_has_chart (const AdiReview *review)
{
  return review->moves->len > 0 && review->start > 1;
}

/* The secrets possible after @move, or at the start for ADI_NO_MOVE. */
guint adi_review_count_left (const AdiReview *review, int move);

/* The length of the chart's bar for @count secrets, above 0 and up to 1. Half looks like half. */
double adi_review_scale (const AdiReview *review, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiReview, adi_review_free)
