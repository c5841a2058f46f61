#include "game-coach.h"

#include "candidates.h"
#include "code-search.h"
#include "code-tree.h"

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
  g_autoptr (GArray) codes = adi_candidates_list_codes (view, n_turns);

  return codes->len;
}

static AdiOversight
check_code_against (const char *guess, const AdiTurn *earlier)
{
  AdiReply supposed = adi_bulls.score (guess, earlier->guess);
  guint bulls = adi_reply_get_bulls (earlier->reply);
  guint hits = bulls + adi_reply_get_cows (earlier->reply);
  guint same_place = adi_reply_get_bulls (supposed);
  guint kept = same_place + adi_reply_get_cows (supposed);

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

static gboolean
find_habit (const AdiView *view, gboolean won, AdiTip *tip)
{
  const AdiBullsView *bulls = adi_bulls_view (view);

  for (guint digit = 0; digit < G_N_ELEMENTS (bulls->marks); digit++)
    if (bulls->marks[digit] != ADI_MARK_NONE)
      return FALSE;
  *tip = ADI_TIP_USE_NOTEBOOK;
  return !won;
}

const AdiGameCoach adi_bulls_coach = {
  .choose = choose,
  .count_secrets = count_codes,
  .find_oversight = check_code,
  .oversight_tip = ADI_TIP_CHECK_REPLIES,
  .find_habit = find_habit,
};
