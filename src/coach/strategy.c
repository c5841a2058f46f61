#include "strategy.h"

#include "bulls-player.h"
#include "bulls.h"
#include "hangman-player.h"
#include "number-player.h"

char *
adi_strategy_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
{
  if (view->game == &adi_hangman)
    return adi_hangman_player_choose (strategy, adi_dictionary_get (strategy->language), view,
                                      rand);
  if (view->game == &adi_bulls)
    return adi_bulls_player_choose (strategy, view, rand);
  return adi_number_player_choose (strategy, view, rand);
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
