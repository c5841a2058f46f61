#include "deduction-number.h"
#include "game-coach.h"
#include "number.h"

/* A guess among n numbers is known by how many it leaves below it. In the race, the player to move
 * wins with half of the secrets, rounded up. So every guess is as good as the next, except with n
 * odd: then those that leave an odd count on each side give one secret away. */

/* The chance of a win that is worth giving up to shorten a round by one turn. Without it, the best
 * play is to creep along one end of the range for dozens of turns. */
#define TURN_PRICE 0.01

/* What the rest of a round is worth to the computer, summed over the n secrets, by n. */
typedef struct {
  double to_move;
  double waiting;
} Worth;

static double
rate_guess (const Worth *worth, int n, int below, double win)
{
  return win - n * TURN_PRICE + worth[below].waiting + worth[n - 1 - below].waiting;
}

/* The perfect player keeps the game's value, and the beginner gives away all that it can. Within
 * that, each does its best, to win or to lose, against a person who halves. */
static int
find_race_guess (const Worth *worth, int n, double win)
{
  int first = n % 2 == 1 && n > 1 && win < 0;
  int best = first;

  for (int below = first; 2 * below < n; below += 1 + n % 2)
    if (rate_guess (worth, n, below, win) > rate_guess (worth, n, best, win))
      best = below;
  return best;
}

static int
race (int size, double win)
{
  g_autofree Worth *worth = g_new0 (Worth, size + 1);

  for (int n = 1; n < size; n++) {
    worth[n].to_move = rate_guess (worth, n, find_race_guess (worth, n, win), win);
    worth[n].waiting = -n * TURN_PRICE + worth[(n - 1) / 2].to_move + worth[n / 2].to_move;
  }
  return find_race_guess (worth, size, win);
}

static char *
choose (const AdiStrategy *strategy, const AdiView *base, GRand *rand)
{
  const AdiNumberView *view = adi_number_view (base);
  gboolean beginner = strategy->rival == ADI_RIVAL_BEGINNER;
  int low = base->contradiction ? 1 : view->low;
  int size = (base->contradiction ? view->max : view->high) - low + 1;
  int below = (size - 1) / 2;

  if (strategy->racing && strategy->rival != ADI_RIVAL_GOOD) {
    below = race (size, beginner ? -1 : 1);
    if (g_rand_boolean (rand))
      below = size - 1 - below;
  } else if (beginner) {
    below = g_rand_int_range (rand, 0, size);
  }
  return g_strdup_printf ("%d", low + below);
}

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

static AdiJudgement
judge (const AdiView *view, guint turn, gboolean against_perfect)
{
  AdiNumberDeduction range = adi_deduce_number (view, turn);
  int guess = adi_number_get_value (adi_view_get_turn (view, turn)->guess);
  int left = range.high - range.low + 1;
  int larger_side = MAX (guess - range.low, range.high - guess);
  int least_larger_side = left / 2;
  AdiOversight oversight = check_number (view, turn);
  const char *halving = view->level == ADI_LEVEL_EASY ? "middle" : "middle-100";

  if (oversight.kind != ADI_OVERSIGHT_NONE)
    return (AdiJudgement){ .merit = ADI_MERIT_SLIP,
                           .lesson = { ADI_TIP_STAY_IN_RANGE, "wasted" },
                           .oversight = oversight };
  if (against_perfect && adi_number_leaves_odd (&range, guess))
    return (AdiJudgement){ .merit = ADI_MERIT_WEAK, .lesson = { ADI_TIP_LEAVE_EVEN, "race" } };
  /* It may leave over three quarters of the numbers. */
  if (!against_perfect && left >= MIN_NUMBERS_TO_HALVE && 4 * larger_side > 3 * left)
    return (AdiJudgement){ .merit = ADI_MERIT_WEAK, .lesson = { ADI_TIP_HALVE, halving } };
  return (AdiJudgement){ .merit = ADI_MERIT_SOUND,
                         .evenness =
                             against_perfect ? 0 : (least_larger_side + 1.0) / (larger_side + 1) };
}

const AdiGameCoach adi_number_coach = {
  .choose = choose,
  .count_secrets = count_numbers,
  .find_oversight = check_number,
  .judge = judge,
};
