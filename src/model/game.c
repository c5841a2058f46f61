#include "game.h"

#define DECLARE_GAME(id, ...) extern const AdiGame adi_##id;
#define POINT_AT_GAME(id, ...) &adi_##id,

ADI_GAMES (DECLARE_GAME)

const AdiGame *const adi_games[ADI_N_GAMES] = { ADI_GAMES (POINT_AT_GAME) };

const AdiGame *
adi_game_get_usual (void)
{
  return *adi_games;
}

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

AdiEase
adi_ease_against_par (guint attempts, guint par)
{
  if (attempts > 2 * par)
    return ADI_EASE_HARD;
  return attempts <= par ? ADI_EASE_EASY : ADI_EASE_FAIR;
}
