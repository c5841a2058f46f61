#include "review.h"

#include "game-coach.h"

#include <math.h>

static void
clear_move (gpointer move)
{
  g_free (((AdiReviewMove *) move)->guess);
}

static gboolean
is_winning_turn (const AdiView *view, guint turn)
{
  return view->status == ADI_STATUS_WON && turn + 1 == adi_view_count_turns (view);
}

static void
list_moves (AdiReview *review, const AdiMatch *match, guint player, const AdiStrategy *context)
{
  const AdiView *view = adi_match_get_view (match, player);
  guint left = review->start;

  for (guint turn = 0; turn < adi_view_count_turns (view); turn++) {
    AdiReviewMove move = { .turn = turn, .before = left };

    /* A count of words may rise, when the known ones run out and the dictionary's take over. */
    if (left > 1 && !is_winning_turn (view, turn))
      move.after = adi_candidates_count (context, view, turn + 1);
    left = move.after = CLAMP (move.after, 1, left);
    if (adi_match_is_duel (match) || adi_match_get_turn_player (match, turn) == player) {
      move.guess = g_strdup (adi_view_get_turn (view, turn)->guess);
      g_array_append_val (review->moves, move);
    }
  }
}

static int
find_best_move (const AdiReview *review, const AdiView *view)
{
  int best = ADI_NO_MOVE;
  double best_ratio = 1;

  for (guint i = 0; i < review->moves->len; i++) {
    const AdiReviewMove *move = adi_review_get_move (review, i);
    double ratio = (double) move->before / move->after;

    if (ratio > best_ratio && (best == ADI_NO_MOVE || !is_winning_turn (view, move->turn))) {
      best = (int) i;
      best_ratio = ratio;
    }
  }
  return best;
}

static gboolean
overlooks_reply (const AdiStrategy *context, const AdiView *view, guint turn)
{
  return adi_oversight_find (view, turn).kind != ADI_OVERSIGHT_NONE;
}

static gboolean
find_tip_for_move (AdiReview *review, const AdiView *view, const AdiStrategy *context)
{
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  const AdiFlaw flaws[] = { { overlooks_reply, coach->oversight_tip },
                            coach->flaws[0],
                            coach->flaws[1] };

  for (gsize i = 0; i < G_N_ELEMENTS (flaws) && flaws[i].applies != NULL; i++) {
    for (int j = 0; j < (int) review->moves->len; j++) {
      guint turn = adi_review_get_move (review, j)->turn;

      /* A move that won, or told the most, gets no blame. */
      if (j != review->best_move && !is_winning_turn (view, turn) &&
          flaws[i].applies (context, view, turn)) {
        review->tip = flaws[i].tip;
        review->tip_move = j;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* The steps climbed before one guess are a single hint. */
static guint
count_hints (const AdiMatch *match, guint player)
{
  gboolean climbing = FALSE;
  guint hints = 0;

  for (guint i = 0; i < adi_match_count_moves (match); i++) {
    const AdiMove *move = adi_match_get_move (match, i);
    gboolean hint = g_str_has_prefix (move->text, "hint");

    if (move->player == player && (hint || g_str_has_prefix (move->text, "guess"))) {
      hints += hint && !climbing;
      climbing = hint;
    }
  }
  return hints;
}

static AdiTip
find_tip_for_round (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  gboolean won = adi_match_get_winner (match) == (int) player;
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  AdiTip tip;

  if (coach->find_habit != NULL && coach->find_habit (view, won, &tip))
    return tip;
  if (view->status == ADI_STATUS_GAVE_UP)
    return view->hints == 0 ? ADI_TIP_ASK_FOR_HINTS : ADI_TIP_KEEP_GOING;
  if (!won)
    return ADI_TIP_BAD_LUCK;
  if (count_hints (match, player) > 1)
    return ADI_TIP_FEWER_HINTS;
  if (view->level == ADI_LEVEL_HARD || (coach->lacks_level != NULL && coach->lacks_level (view)))
    return ADI_TIP_TEACH_SOMEONE;
  return ADI_TIP_HARDER_LEVEL;
}

AdiReview *
adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *context)
{
  AdiReview *review = g_new0 (AdiReview, 1);
  const AdiView *view = adi_match_get_view (match, player);
  AdiStrategy own = *context;

  review->game = view->game;
  review->racing = own.racing =
      adi_match_is_race (match) && adi_game_get_coach (view->game)->can_race;
  review->start = adi_candidates_count (context, view, 0);
  review->moves = g_array_new (FALSE, FALSE, sizeof (AdiReviewMove));
  g_array_set_clear_func (review->moves, clear_move);
  list_moves (review, match, player, context);
  review->best_move = find_best_move (review, view);
  if (!find_tip_for_move (review, view, &own)) {
    review->tip = find_tip_for_round (match, player);
    review->tip_move = ADI_NO_MOVE;
  }
  return review;
}

void
adi_review_free (AdiReview *review)
{
  g_array_unref (review->moves);
  g_free (review);
}

double
adi_review_scale (const AdiReview *review, guint count)
{
  return log1p (count) / log1p (review->start);
}

guint
adi_review_count_left (const AdiReview *review, int move)
{
  return move == ADI_NO_MOVE ? review->start : adi_review_get_move (review, move)->after;
}
