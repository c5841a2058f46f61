#include "game-coach.h"

#include "deduction-number.h"
#include "number-player.h"

/* With fewer numbers left, no guess is far from the middle. */
#define MIN_NUMBERS_TO_HALVE 5

static guint
count_numbers (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  AdiNumberView replay = { .base.game = view->game };
  AdiSetup setup = { .game = view->game, .level = view->level };

  view->game->start (&replay.base, &setup, NULL);
  for (guint i = 0; i < n_turns; i++)
    view->game->advance (&replay.base, &setup, adi_view_get_turn (view, i));
  return MAX (replay.high - replay.low + 1, 0);
}

static AdiOversight
check_number (const AdiView *view, guint turn)
{
  AdiNumberDeduction range = adi_deduce_number (view, turn);
  int guess = adi_number_get_value (adi_view_get_turn (view, turn)->guess);

  if (guess >= range.low && guess <= range.high)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
  return (AdiOversight){ .kind = ADI_OVERSIGHT_OUT_OF_RANGE,
                         .turn = guess < range.low ? range.low_turn : range.high_turn };
}

/* Whether @guess may leave over three quarters of the numbers. */
static gboolean
is_far_from_middle (const AdiNumberDeduction *range, int guess)
{
  int left = range->high - range->low + 1;

  return left >= MIN_NUMBERS_TO_HALVE &&
         4 * MAX (guess - range->low, range->high - guess) > 3 * left;
}

static double
measure_evenness (const AdiNumberDeduction *range, int guess)
{
  int least = (range->high - range->low + 1) / 2;

  return (least + 1.0) / (MAX (guess - range->low, range->high - guess) + 1);
}

static AdiJudgement
judge (const AdiView *view, guint turn, gboolean against_perfect)
{
  AdiNumberDeduction range = adi_deduce_number (view, turn);
  int guess = adi_number_get_value (adi_view_get_turn (view, turn)->guess);
  AdiOversight oversight = check_number (view, turn);
  const char *halving = view->level == ADI_LEVEL_EASY ? "middle" : "middle-100";

  if (oversight.kind != ADI_OVERSIGHT_NONE)
    return (AdiJudgement){ .merit = ADI_MERIT_SLIP,
                           .lesson = { ADI_TIP_STAY_IN_RANGE, "wasted" },
                           .oversight = oversight };
  if (against_perfect && adi_number_leaves_odd (&range, guess))
    return (AdiJudgement){ .merit = ADI_MERIT_WEAK, .lesson = { ADI_TIP_LEAVE_EVEN, "race" } };
  if (!against_perfect && is_far_from_middle (&range, guess))
    return (AdiJudgement){ .merit = ADI_MERIT_WEAK, .lesson = { ADI_TIP_HALVE, halving } };
  return (AdiJudgement){ .merit = ADI_MERIT_SOUND,
                         .evenness = against_perfect ? 0 : measure_evenness (&range, guess) };
}

const AdiGameCoach adi_number_coach = {
  .choose = adi_number_player_choose,
  .count_secrets = count_numbers,
  .find_oversight = check_number,
  .judge = judge,
};
