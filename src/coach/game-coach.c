#include "game-coach.h"

ADI_GAME_TABLE (AdiGameCoach, coach)

guint
adi_candidates_count (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  return adi_game_get_coach (view->game)->count_secrets (strategy, view, n_turns);
}

AdiOversight
adi_oversight_find (const AdiView *view, guint turn)
{
  return adi_game_get_coach (view->game)->find_oversight (view, turn);
}

char *
adi_strategy_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
{
  return adi_game_get_coach (view->game)->choose (strategy, view, rand);
}

void
adi_strategy_finish_round (const AdiStrategy *strategy, AdiRound *round, GRand *rand)
{
  const AdiView *view = adi_round_get_view (round);

  while (!adi_view_is_over (view)) {
    g_autofree char *guess = adi_strategy_choose (strategy, view, rand);
    g_autofree char *move = g_strconcat ("guess ", guess, NULL);

    if (!adi_round_play (round, move, NULL))
      g_return_if_reached ();
  }
}
