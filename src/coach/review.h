#pragma once

#include "game-coach.h"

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
  gboolean shared; /* Others' guesses, or hints, ruled secrets out between the player's moves. */
  gboolean pictured;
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
AdiReview *adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *strategy);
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

#define ADI_MAX_STARS 3

typedef enum {
  ADI_STARS_NOT_JUDGED, /* The computer did the guessing. There are no stars. */
  ADI_STARS_GAVE_UP,
  ADI_STARS_MANY_FAULTS,
  ADI_STARS_FEW_FAULTS,
  ADI_STARS_ONLY_HINTS, /* They uncovered the whole word. */
  ADI_STARS_HELPED,
  ADI_STARS_TOO_SHORT, /* It was over before any move called for thought. */
  ADI_STARS_GOT_AWAY,  /* No move was at fault, but the chances ran out. */
  ADI_STARS_NEARLY_FLAWLESS,
  ADI_STARS_FLAWLESS,
} AdiStarsReason;

typedef struct {
  const AdiGame *game;
  guint count; /* From 1 to ADI_MAX_STARS, unless the round is not judged. */
  AdiStarsReason reason;
  AdiTip fault; /* With faults, the tip for the first of the worst. */
} AdiStars;

/* The stars that @player's reasoning earns in a finished match, whatever its luck. This is cheap.
 */
AdiStars adi_stars_judge (const AdiMatch *match, guint player);
