#include "last-choices.h"

#include "catalog.h"
#include "settings.h"

AdiLevel
adi_choice_get_level (AdiProgress *progress, gint64 player, const AdiGame *game)
{
  g_autofree char *key = g_strconcat ("level-", game->id, NULL);
  g_autofree char *id = adi_settings_get_string (key, NULL);
  AdiLevel level = ADI_LEVEL_NORMAL;

  /* Before levels were kept for each player, the preferences had one for everybody. */
  adi_level_parse (id, &level);
  return adi_players_get_level (progress, player, game, level);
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

gint64
adi_shown_group_get (AdiProgress *progress, gboolean even_archived)
{
  g_autofree char *setting = adi_settings_get_string ("group", NULL);
  gint64 id = setting != NULL ? g_ascii_strtoll (setting, NULL, 10) : ADI_NO_GROUP;
  g_autoptr (AdiGroup) group = adi_groups_get (progress, id);
  g_autoptr (GPtrArray) in_use = NULL;

  if (group != NULL && (even_archived || !group->archived))
    return id;
  /* Groups that came in a backup show until somebody chooses otherwise. */
  if (setting != NULL && id == ADI_NO_GROUP && adi_groups_count_pupils (progress, ADI_NO_GROUP) > 0)
    return ADI_NO_GROUP;
  in_use = adi_groups_list (progress, FALSE);
  return in_use->len > 0 ? ((AdiGroup *) in_use->pdata[0])->id : ADI_NO_GROUP;
}

AdiGroup *
adi_shown_group_read (AdiProgress *progress)
{
  return adi_groups_get (progress, adi_shown_group_get (progress, TRUE));
}

void
adi_shown_group_set (AdiProgress *progress, gint64 group)
{
  g_autofree char *setting = g_strdup_printf ("%" G_GINT64_FORMAT, group);

  adi_settings_set_string ("group", setting);
  g_signal_emit_by_name (progress, "players-changed");
}
