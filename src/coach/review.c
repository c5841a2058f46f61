#include "review.h"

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

/* A count of words may rise, when the known ones run out and the dictionary's take over. */
static guint
count_now (const AdiStrategy *strategy, const AdiView *view, guint most)
{
  return most > 1 ? MIN (adi_candidates_count (strategy, view, adi_view_count_turns (view)), most)
                  : 1;
}

/* The round is replayed, so that each count is that of the board as the player saw it. */
static void
list_moves (AdiReview *review, const AdiMatch *match, guint player, const AdiStrategy *strategy)
{
  const AdiView *view = adi_match_get_view (match, player);
  g_autoptr (AdiMatch) replay = adi_match_new (adi_match_get_setup (match), NULL);
  const AdiView *then = adi_match_get_view (replay, player);
  guint left = review->start;
  guint hints = 0;

  for (guint i = 0; i < adi_match_count_moves (match); i++) {
    const AdiMove *played = adi_match_get_move (match, i);
    AdiReviewMove move = { .turn = adi_view_count_turns (then), .before = left };

    /* A hint may have uncovered a letter, which is no credit to the guess that follows. */
    if (then->hints > hints && g_str_has_prefix (played->text, "guess")) {
      move.before = count_now (strategy, then, left);
      review->shared |= move.before < left;
      left = move.before;
      hints = then->hints;
    }
    adi_match_play (replay, played->player, played->text, NULL);
    if (adi_view_count_turns (then) == move.turn)
      continue;
    left = move.after = then->status == ADI_STATUS_WON ? 1 : count_now (strategy, then, left);
    if (adi_match_is_own_turn (match, player, move.turn)) {
      move.guess = g_strdup (adi_view_get_turn (view, move.turn)->guess);
      move.judgement = adi_coach_judge (match, player, move.turn);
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
find_lesson_in_moves (AdiReview *review, const AdiView *view, const AdiStrategy *strategy)
{
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  AdiJudgement worst = { .merit = ADI_MERIT_EXPLORES };

  for (int i = 0; i < (int) review->moves->len; i++) {
    const AdiReviewMove *move = adi_review_get_move (review, i);
    AdiLesson misspelling = { .tip = ADI_TIP_NONE };

    if (coach->find_misspelling != NULL)
      misspelling = coach->find_misspelling (view, move->turn, strategy);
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
adi_review_new (const AdiMatch *match, guint player, const AdiStrategy *strategy)
{
  AdiReview *review = g_new0 (AdiReview, 1);
  const AdiView *view = adi_match_get_view (match, player);
  const AdiGameCoach *coach = adi_game_get_coach (view->game);
  gboolean countless = coach->defies_count != NULL && coach->defies_count (view, strategy);
  AdiLesson lesson;

  review->game = view->game;
  review->pictured = view->pictured;
  review->shared = adi_match_shares_round (match);
  review->racing = adi_coach_faces_perfect (match, player);
  review->start = countless ? 1 : adi_candidates_count (strategy, view, 0);
  review->moves = g_array_new (FALSE, FALSE, sizeof (AdiReviewMove));
  g_array_set_clear_func (review->moves, clear_move);
  list_moves (review, match, player, strategy);

  review->tip_move = ADI_NO_MOVE;
  lesson = find_lesson_in_moves (review, view, strategy);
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

/* A slip weighs as much as this many weak moves. */
#define SLIP_WEIGHT 2
/* With this many moves, one weak move is forgiven. */
#define LONG_ROUND 6

typedef struct {
  guint moves; /* Those that called for thought. */
  guint good_moves;
  guint faults;
  AdiJudgement worst;
} Tally;

static Tally
tally_moves (const AdiMatch *match, guint player)
{
  Tally tally = { 0 };

  for (guint turn = 0; turn < adi_view_count_turns (adi_match_get_view (match, player)); turn++) {
    AdiJudgement judgement;

    if (!adi_match_is_own_turn (match, player, turn))
      continue;
    judgement = adi_coach_judge (match, player, turn);
    tally.moves += judgement.merit != ADI_MERIT_BLIND;
    tally.good_moves += judgement.merit != ADI_MERIT_BLIND && !adi_merit_is_fault (judgement.merit);
    tally.faults +=
        judgement.merit == ADI_MERIT_SLIP ? SLIP_WEIGHT : judgement.merit == ADI_MERIT_WEAK;
    if (judgement.merit > tally.worst.merit)
      tally.worst = judgement;
  }
  return tally;
}

static AdiStarsReason
find_reason (const AdiMatch *match, guint player, const Tally *tally)
{
  const AdiView *view = adi_match_get_view (match, player);

  if (view->person_holds_secret)
    return ADI_STARS_NOT_JUDGED;
  if (view->status == ADI_STATUS_GAVE_UP)
    return ADI_STARS_GAVE_UP;
  if (adi_match_count_attempts (match, player) == 0 && view->status == ADI_STATUS_WON)
    return ADI_STARS_ONLY_HINTS;
  if (tally->faults > MAX (SLIP_WEIGHT, tally->moves / 2) ||
      (tally->moves > 1 && tally->good_moves == 0))
    return ADI_STARS_MANY_FAULTS;
  if (tally->faults > (tally->moves >= LONG_ROUND))
    return ADI_STARS_FEW_FAULTS;
  /* One whole hint is free. */
  if (adi_match_count_hints (match, player) > ADI_N_HINT_STEPS)
    return ADI_STARS_HELPED;
  if (tally->moves == 0)
    return ADI_STARS_TOO_SHORT;
  if (view->status == ADI_STATUS_LOST && adi_match_count_players (match) == 1)
    return ADI_STARS_GOT_AWAY;
  return tally->faults > 0 ? ADI_STARS_NEARLY_FLAWLESS : ADI_STARS_FLAWLESS;
}

AdiStars
adi_stars_judge (const AdiMatch *match, guint player)
{
  static const guint counts[] = {
    [ADI_STARS_NOT_JUDGED] = 0, [ADI_STARS_GAVE_UP] = 1,         [ADI_STARS_MANY_FAULTS] = 1,
    [ADI_STARS_FEW_FAULTS] = 2, [ADI_STARS_HELPED] = 2,          [ADI_STARS_TOO_SHORT] = 2,
    [ADI_STARS_GOT_AWAY] = 2,   [ADI_STARS_NEARLY_FLAWLESS] = 3, [ADI_STARS_FLAWLESS] = 3,
    [ADI_STARS_ONLY_HINTS] = 1,
  };
  Tally tally = tally_moves (match, player);
  AdiStarsReason reason = find_reason (match, player, &tally);

  return (AdiStars){
    .game = adi_match_get_view (match, player)->game,
    .count = counts[reason],
    .reason = reason,
    .fault = tally.worst.lesson.tip,
  };
}
