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

char *
adi_game_weigh_word (const AdiView *view, const AdiSetup *round, const char *language, char **move)
{
  const AdiGamePlay *play = adi_game_get_play (view->game);
  const char *guess = g_str_has_prefix (*move, "guess ") ? *move + strlen ("guess ") : NULL;
  AdiSpelling spelling;

  if (guess == NULL || play->check_word == NULL || adi_view_is_over (view) ||
      view->person_holds_secret || !play->check_word (round, guess, language, &spelling))
    return NULL;
  if (spelling.verdict != ADI_WRITTEN_RIGHT)
    return play->excuse_word (round, guess, &spelling);
  g_free (*move);
  *move = g_strconcat ("guess ", round->secret, NULL);
  return NULL;
}
