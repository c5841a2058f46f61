#include "stars.h"

#include "game-coach.h"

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
tally_moves (const AdiMatch *match, guint seat)
{
  Tally tally = { 0 };

  for (guint turn = 0; turn < adi_view_count_turns (adi_match_get_view (match, seat)); turn++) {
    AdiJudgement judgement;

    if (!adi_coach_is_own_turn (match, seat, turn))
      continue;
    judgement = adi_coach_judge (match, seat, turn);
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
find_reason (const AdiMatch *match, guint seat, const Tally *tally)
{
  const AdiView *view = adi_match_get_view (match, seat);

  if (view->person_holds_secret)
    return ADI_STARS_NOT_JUDGED;
  if (view->status == ADI_STATUS_GAVE_UP)
    return ADI_STARS_GAVE_UP;
  if (adi_match_count_attempts (match, seat) == 0 && view->status == ADI_STATUS_WON)
    return ADI_STARS_ONLY_HINTS;
  if (tally->faults > MAX (SLIP_WEIGHT, tally->moves / 2) ||
      (tally->moves > 1 && tally->good_moves == 0))
    return ADI_STARS_MANY_FAULTS;
  if (tally->faults > (tally->moves >= LONG_ROUND))
    return ADI_STARS_FEW_FAULTS;
  /* One whole hint is free. */
  if (adi_match_count_hints (match, seat) > ADI_N_HINT_STEPS)
    return ADI_STARS_HELPED;
  if (tally->moves == 0)
    return ADI_STARS_TOO_SHORT;
  if (view->status == ADI_STATUS_LOST && adi_match_count_players (match) == 1)
    return ADI_STARS_GOT_AWAY;
  return tally->faults > 0 ? ADI_STARS_NEARLY_FLAWLESS : ADI_STARS_FLAWLESS;
}

AdiStars
adi_stars_judge (const AdiMatch *match, guint seat)
{
  static const guint counts[] = {
    [ADI_STARS_NOT_JUDGED] = 0, [ADI_STARS_GAVE_UP] = 1,         [ADI_STARS_MANY_FAULTS] = 1,
    [ADI_STARS_FEW_FAULTS] = 2, [ADI_STARS_HELPED] = 2,          [ADI_STARS_TOO_SHORT] = 2,
    [ADI_STARS_GOT_AWAY] = 2,   [ADI_STARS_NEARLY_FLAWLESS] = 3, [ADI_STARS_FLAWLESS] = 3,
    [ADI_STARS_ONLY_HINTS] = 1,
  };
  Tally tally = tally_moves (match, seat);
  AdiStarsReason reason = find_reason (match, seat, &tally);

  return (AdiStars){
    .game = adi_match_get_view (match, seat)->game,
    .count = counts[reason],
    .reason = reason,
    .fault = tally.worst.lesson.tip,
  };
}
