#include "bulls-player.h"

#include "code-search.h"
#include "code-tree.h"

static gboolean
has_code (const GArray *codes, const AdiCode *code)
{
  for (guint i = 0; i < codes->len; i++)
    if (g_str_equal (adi_codes_get (codes, i), code->text))
      return TRUE;
  return FALSE;
}

char *
adi_bulls_player_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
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
      (strategy->must_fit && !has_code (candidates, &best)))
    best = adi_code_search_best (candidates, turns, n_turns, strategy->must_fit);
  return g_strdup (best.text);
}
