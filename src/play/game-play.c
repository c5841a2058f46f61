#include "game-play.h"

ADI_GAME_TABLE (AdiGamePlay, play)

const AdiModeCard *
adi_game_find_mode (const AdiGame *game, AdiMode mode)
{
  for (const AdiModeCard *card = adi_game_get_play (game)->modes; card->title != NULL; card++)
    if (card->mode == mode)
      return card;
  return NULL;
}

gboolean
adi_game_has_rival (const AdiGame *game)
{
  return adi_game_find_mode (game, ADI_MODE_RACE_COMPUTER) != NULL ||
         adi_game_find_mode (game, ADI_MODE_DUEL_COMPUTER) != NULL;
}
