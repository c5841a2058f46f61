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

gboolean
adi_coach_faces_perfect (const AdiMatch *match, guint seat)
{
  return adi_match_is_race (match) &&
         adi_match_get_seat (match, 1 - seat)->rival == ADI_RIVAL_PERFECT;
}

gboolean
adi_coach_is_own_turn (const AdiMatch *match, guint seat, guint turn)
{
  return adi_match_is_duel (match) || adi_match_get_turn_player (match, turn) == seat;
}

AdiJudgement
adi_coach_judge (const AdiMatch *match, guint seat, guint turn)
{
  const AdiView *view = adi_match_get_view (match, seat);

  return adi_game_get_coach (view->game)->judge (view, turn, adi_coach_faces_perfect (match, seat));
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

char *
adi_strategy_recommend (const AdiStrategy *context, const AdiView *view)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (adi_view_count_turns (view));
  AdiStrategy strategy = *context;

  /* A code that cannot be the secret may tell more, but it would go against the deduction. */
  strategy.rival = ADI_RIVAL_PERFECT;
  strategy.must_fit = TRUE;
  return adi_strategy_choose (&strategy, view, rand);
}
