#include "game-coach.h"

#include "bulls-player.h"
#include "deduction-code.h"
#include "deduction-rules.h"

#include <string.h>

static char *
choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
{
  guint digits = adi_bulls_view (view)->digits;
  /* After replies that contradict each other, nothing is worth remembering. */
  guint n_turns = view->contradiction ? 0 : adi_view_count_turns (view);
  const AdiTurn *turns = (gconstpointer) view->turns->data;
  g_autoptr (GArray) candidates = NULL;
  AdiCode best;

  if (strategy->rival == ADI_RIVAL_BEGINNER && n_turns > 1) {
    turns += n_turns - 1;
    n_turns = 1;
  }
  candidates = adi_codes_find (digits, turns, n_turns);
  if (strategy->rival == ADI_RIVAL_BEGINNER || strategy->rival == ADI_RIVAL_GOOD)
    return g_strdup (adi_codes_get (candidates, g_rand_int_range (rand, 0, candidates->len)));
  if (digits != ADI_CODE_TREE_DIGITS || !adi_code_tree_find (turns, n_turns, &best) ||
      (strategy->must_fit && !adi_codes_contain (candidates, best.text)))
    best = adi_code_search_best (candidates, turns, n_turns, strategy->must_fit);
  return g_strdup (best.text);
}

static guint
count_codes (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  g_autoptr (GArray) codes = adi_bulls_list_codes (view, n_turns);

  return codes->len;
}

static AdiOversight
check_code_against (const char *guess, const AdiTurn *earlier)
{
  AdiReply supposed = adi_bulls.score (guess, earlier->guess);
  guint bulls = adi_reply_get_bulls (earlier->reply);
  guint hits = adi_reply_count_hits (earlier->reply);
  guint same_place = adi_reply_get_bulls (supposed);
  guint kept = adi_reply_count_hits (supposed);

  if (supposed == earlier->reply)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_NONE };
  if (g_str_equal (guess, earlier->guess))
    return (AdiOversight){ .kind = ADI_OVERSIGHT_REPEATED };
  if (hits == 0)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_ABSENT_DIGIT,
                           .symbol = *strpbrk (guess, earlier->guess) - '0' };
  for (guint place = 0; bulls == 0 && guess[place] != '\0'; place++)
    if (guess[place] == earlier->guess[place])
      return (AdiOversight){ .kind = ADI_OVERSIGHT_SAME_PLACE, .symbol = guess[place] - '0' };
  if (kept != hits)
    return (AdiOversight){ .kind = ADI_OVERSIGHT_DIGIT_COUNT, .wanted = hits, .found = kept };
  return (AdiOversight){ .kind = ADI_OVERSIGHT_BULL_COUNT, .wanted = bulls, .found = same_place };
}

static AdiOversight
check_code (const AdiView *view, guint turn)
{
  AdiOversight plainest = { .kind = ADI_OVERSIGHT_NONE };

  for (guint i = 0; i < turn; i++) {
    AdiOversight oversight =
        check_code_against (adi_view_get_turn (view, turn)->guess, adi_view_get_turn (view, i));

    oversight.turn = i;
    if (oversight.kind != ADI_OVERSIGHT_NONE &&
        (plainest.kind == ADI_OVERSIGHT_NONE || oversight.kind <= plainest.kind))
      plainest = oversight;
  }
  return plainest;
}

/* Whether one of @digits may be in the code, going by how many animals each earlier turn got. */
static gboolean
may_hold_any (const AdiView *view, guint n_turns, guint digits)
{
  for (guint set = 0; set <= ADI_ALL_DIGITS; set++) {
    gboolean fits = (set & digits) != 0 && adi_count_bits (set) == adi_bulls_view (view)->digits;

    for (guint i = 0; fits && i < n_turns; i++) {
      const AdiTurn *turn = adi_view_get_turn (view, i);

      fits = adi_count_bits (set & adi_code_get_digits (turn->guess)) ==
             adi_reply_count_hits (turn->reply);
    }
    if (fits)
      return TRUE;
  }
  return FALSE;
}

/* It tries as many new digits as it can, and at least two, while they may still be in the code. */
static gboolean
explores (const AdiView *view, guint turn)
{
  guint untried = ADI_ALL_DIGITS;
  guint fresh, n_fresh;

  for (guint i = 0; i < turn; i++)
    untried &= ~adi_code_get_digits (adi_view_get_turn (view, i)->guess);
  fresh = untried & adi_code_get_digits (adi_view_get_turn (view, turn)->guess);
  n_fresh = __builtin_popcount (fresh);
  return n_fresh >= 2 && (fresh == untried || n_fresh == adi_bulls_view (view)->digits) &&
         may_hold_any (view, turn, fresh);
}

static const char *
find_stop (const AdiView *view, const AdiOversight *oversight)
{
  if (oversight->kind == ADI_OVERSIGHT_ABSENT_DIGIT)
    return "none-in";
  if (oversight->kind == ADI_OVERSIGHT_SAME_PLACE)
    return "no-bulls";
  if (oversight->kind == ADI_OVERSIGHT_DIGIT_COUNT &&
      oversight->wanted == adi_bulls_view (view)->digits)
    return "all-in";
  return "could-be";
}

static AdiJudgement
judge (const AdiView *view, guint turn, gboolean against_perfect)
{
  AdiOversight oversight = check_code (view, turn);

  if (oversight.kind == ADI_OVERSIGHT_NONE)
    return (AdiJudgement){ .merit = turn == 0 ? ADI_MERIT_BLIND : ADI_MERIT_SOUND };
  /* A digit that is known to be out is fair filler, but one left in a wrong place is a slip. */
  if (oversight.kind != ADI_OVERSIGHT_SAME_PLACE && explores (view, turn))
    return (AdiJudgement){ .merit = ADI_MERIT_EXPLORES };
  return (AdiJudgement){
    .merit = oversight.kind < ADI_OVERSIGHT_DIGIT_COUNT ? ADI_MERIT_SLIP : ADI_MERIT_WEAK,
    .lesson = { ADI_TIP_CHECK_REPLIES, find_stop (view, &oversight) },
    .oversight = oversight,
  };
}

static AdiLesson
find_habit (const AdiView *view, gboolean won)
{
  if (won || adi_notebook_read (adi_bulls_view (view)).used)
    return (AdiLesson){ .tip = ADI_TIP_NONE };
  return (AdiLesson){ ADI_TIP_USE_NOTEBOOK, "none-in" };
}

const AdiGameCoach adi_bulls_coach = {
  .choose = choose,
  .count_secrets = count_codes,
  .find_oversight = check_code,
  .judge = judge,
  .find_habit = find_habit,
};
