#include "player.h"

#include "letters.h"

void
adi_player_free (AdiPlayer *player)
{
  g_free (player->name);
  g_free (player->full_name);
  g_free (player);
}

char *
adi_players_make_key (const char *name)
{
  g_autofree char *clean = adi_letters_clean (name, NULL);

  return clean != NULL ? g_utf8_casefold (clean, -1) : NULL;
}
