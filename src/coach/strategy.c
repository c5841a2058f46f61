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
