#include "game-coach.h"

ADI_GAME_TABLE (AdiGameCoach, coach)

guint
adi_candidates_count (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  return adi_game_get_coach (view->game)->count_secrets (strategy, view, n_turns);
}

gboolean
adi_coach_faces_perfect (const AdiMatch *match, guint player)
{
  return adi_match_is_race (match) &&
         adi_match_get_seat (match, 1 - player)->rival == ADI_RIVAL_PERFECT;
}

AdiJudgement
adi_coach_judge (const AdiMatch *match, guint player, guint turn)
{
  const AdiView *view = adi_match_get_view (match, player);

  return adi_game_get_coach (view->game)
      ->judge (view, turn, adi_coach_faces_perfect (match, player));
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
adi_strategy_recommend (const AdiStrategy *strategy, const AdiView *view)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (adi_view_count_turns (view));
  AdiStrategy perfect = *strategy;

  /* A code that cannot be the secret may tell more, but it would go against the deduction. */
  perfect.rival = ADI_RIVAL_PERFECT;
  perfect.must_fit = TRUE;
  return adi_strategy_choose (&perfect, view, rand);
}
