#include "game.h"

#include "bulls.h"
#include "hangman.h"
#include "number.h"

const AdiGame *const adi_games[ADI_N_GAMES] = { &adi_hangman, &adi_bulls, &adi_number };

const AdiGame *
adi_game_find (const char *id)
{
  for (guint i = 0; i < ADI_N_GAMES; i++)
    if (g_strcmp0 (adi_games[i]->id, id) == 0)
      return adi_games[i];
  return NULL;
}

guint
adi_game_get_index (const AdiGame *game)
{
  for (guint i = 0; i < ADI_N_GAMES; i++)
    if (adi_games[i] == game)
      return i;
  g_return_val_if_reached (0);
}
