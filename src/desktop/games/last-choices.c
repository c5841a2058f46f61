#include "last-choices.h"

#include "catalog.h"
#include "players.h"
#include "settings.h"

AdiLevel
adi_choice_get_level (AdiServices *services, const AdiGame *game)
{
  g_autofree char *key = g_strconcat ("level-", game->id, NULL);
  g_autofree char *id = adi_settings_get_string (key, NULL);
  AdiLevel level = ADI_LEVEL_NORMAL;

  /* Before levels were kept for each player, the preferences had one for everybody. */
  adi_level_parse (id, &level);
  return adi_players_get_level (services->progress, services->player, game, level);
}

void
adi_choice_set_level (AdiServices *services, const AdiGame *game, AdiLevel level)
{
  adi_players_set_level (services->progress, services->player, game, level);
}

AdiRival
adi_choice_get_rival (void)
{
  g_autofree char *id = adi_settings_get_string ("rival", NULL);
  AdiRival rival = ADI_RIVAL_NONE;

  adi_rival_parse (id, &rival);
  return rival != ADI_RIVAL_NONE ? rival : ADI_RIVAL_BEGINNER;
}

void
adi_choice_set_rival (AdiRival rival)
{
  adi_settings_set_string ("rival", adi_rival_get_id (rival));
}

char *
adi_choice_get_list (void)
{
  return adi_settings_get_string ("list", ADI_DEFAULT_LIST);
}

void
adi_choice_set_list (const char *list_id)
{
  adi_settings_set_string ("list", list_id);
}

AdiDeal
adi_choice_plan_deal (AdiServices *services, const AdiGame *game, AdiMode mode)
{
  AdiRival rival = mode == ADI_MODE_COMPUTER_GUESSES ? ADI_RIVAL_PERFECT : adi_choice_get_rival ();

  return (AdiDeal){ game, mode, adi_choice_get_level (services, game), .rival = rival };
}
