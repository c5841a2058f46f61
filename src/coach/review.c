#include "review.h"

#include "game-coach.h"

/* The bar of a single secret among thousands must still show. */
#define SHORTEST_BAR 0.01

static void
clear_move (gpointer move)
{
  g_free (((AdiReviewMove *) move)->guess);
}

/* A hint may uncover the last letter, and then no guess won. */
static gboolean
is_winning_turn (const AdiMatch *match, const AdiView *view, guint turn)
{
  return view->status == ADI_STATUS_WON && turn + 1 == adi_view_count_turns (view) &&
         g_str_has_prefix (adi_match_get_move (match, adi_match_count_moves (match) - 1)->text,
                           "guess");
}

static void
list_moves (AdiReview *review, const AdiMatch *match, guint player, const AdiStrategy *context)
{
  const AdiView *view = adi_match_get_view (match, player);
  guint left = review->start;

  for (guint turn = 0; turn < adi_view_count_turns (view); turn++) {
    AdiReviewMove move = { .turn = turn, .before = left };

    /* A count of words may rise, when the known ones run out and the dictionary's take over. */
    if (left > 1 && !is_winning_turn (match, view, turn))
      move.after = adi_candidates_count (context, view, turn + 1);
    left = move.after = CLAMP (move.after, 1, left);
    if (adi_coach_is_own_turn (match, player, turn)) {
      move.guess = g_strdup (adi_view_get_turn (view, turn)->guess);
      move.judgement = adi_coach_judge (match, player, turn);
      g_array_append_val (review->moves, move);
    }
  }
}

/* A first guess and a winning one owe most to luck, so they count only when no other does. */
static int
find_best_move (const AdiReview *review, const AdiMatch *match, const AdiView *view)
{
  int best = ADI_NO_MOVE;
  double best_worth = 0;
  guint weak = 0;

  for (guint i = 0; i < review->moves->len; i++) {
    const AdiReviewMove *move = adi_review_get_move (review, i);
    double worth = 1 - (double) move->after / move->before;

    weak += move->judgement.merit == ADI_MERIT_WEAK;
    if (adi_merit_is_fault (move->judgement.merit) || move->judgement.cost_chance ||
        (int) i == review->tip_move || worth == 0)
      continue;
    if (move->judgement.evenness > 0)
      worth = move->judgement.evenness;
    if (!is_winning_turn (match, view, move->turn))
      worth += move->judgement.merit == ADI_MERIT_BLIND ? 1 : 2;
    if (worth > best_worth) {
      best = (int) i;
      best_worth = worth;
    }
  }
  /* A child who crawls makes a fair move by accident once few secrets are left. */
  return 3 * weak > 2 * review->moves->len ? ADI_NO_MOVE : best;
}

/* The first misspelling, or else the first of the worst moves. */
static AdiLesson
find_lesson_in_moves (AdiReview *review, const AdiView *view, const AdiStrategy *context)
{
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  AdiJudgement worst = { .merit = ADI_MERIT_EXPLORES };

  for (int i = 0; i < (int) review->moves->len; i++) {
    const AdiReviewMove *move = adi_review_get_move (review, i);
    AdiLesson misspelling = { .tip = ADI_TIP_NONE };

    if (coach->find_misspelling != NULL)
      misspelling = coach->find_misspelling (view, move->turn, context);
    if (misspelling.tip != ADI_TIP_NONE) {
      review->tip_move = i;
      return misspelling;
    }
    if (move->judgement.merit > worst.merit) {
      review->tip_move = i;
      worst = move->judgement;
    }
  }
  return worst.lesson;
}

static AdiTip
find_tip_for_round (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  gboolean won = adi_match_get_winner (match) == (int) player;
  const AdiGameCoach *coach = adi_game_get_coach (view->game);

  if (view->status == ADI_STATUS_GAVE_UP)
    return view->hints == 0 ? ADI_TIP_ASK_FOR_HINTS : ADI_TIP_KEEP_GOING;
  if (!won)
    return ADI_TIP_BAD_LUCK;
  if (adi_match_count_hints (match, player) > ADI_N_HINT_STEPS)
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
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  gboolean told = coach->was_told != NULL && coach->was_told (view);
  AdiLesson lesson;

  review->game = view->game;
  review->shared = adi_match_shares_round (match);
  review->racing = adi_coach_faces_perfect (match, player);
  review->start = told ? 1 : adi_candidates_count (context, view, 0);
  review->moves = g_array_new (FALSE, FALSE, sizeof (AdiReviewMove));
  g_array_set_clear_func (review->moves, clear_move);
  list_moves (review, match, player, context);

  review->tip_move = ADI_NO_MOVE;
  lesson = find_lesson_in_moves (review, view, context);
  if (lesson.tip == ADI_TIP_NONE && coach->find_habit != NULL)
    lesson = coach->find_habit (view, adi_match_get_winner (match) == (int) player);
  review->tip = lesson.tip != ADI_TIP_NONE ? lesson.tip : find_tip_for_round (match, player);
  review->stop = lesson.stop;
  review->best_move = find_best_move (review, match, view);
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
  return MAX ((double) count / review->start, SHORTEST_BAR);
}

guint
adi_review_count_left (const AdiReview *review, int move)
{
  return move == ADI_NO_MOVE ? review->start : adi_review_get_move (review, move)->after;
}
