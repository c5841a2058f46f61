#include "launch.h"

#include "config.h"
#include "options.h"

static gboolean
check (AdiLaunch *launch, const char *game, const char *level, GError **error)
{
  g_autoptr (GRand) rand = adi_option_parse_seed (launch->seed, error);

  /* A secret or a seed means the same round on every computer, whatever level was played last. */
  launch->has_level = level != NULL || launch->secret != NULL || launch->seed != NULL;
  launch->level = ADI_LEVEL_NORMAL;
  if (rand == NULL || !adi_option_parse_level (level, &launch->level, error))
    return FALSE;
  if (game == NULL && launch->secret == NULL)
    return TRUE;
  launch->game = game != NULL ? adi_option_parse_game (game, error) : adi_game_get_usual ();
  return launch->game != NULL &&
         adi_option_check_secret (launch->game, launch->level, launch->secret, error);
}

gboolean
adi_launch_parse (AdiLaunch *launch, int argc, char **argv, GError **error)
{
  g_autofree char *game = NULL;
  g_autofree char *level = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("game", &game, N_ ("Open a round of this game"), GAME_IDS),
    ADI_OPTION_SECRET (&launch->secret),
    ADI_OPTION_SEED (&launch->seed),
    ADI_OPTION_LEVEL (&level),
    ADI_OPTION_LANGUAGE,
    { "version", 0, 0, G_OPTION_ARG_NONE, &launch->show_version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char **arguments = g_memdup2 (argv, (argc + 1) * sizeof *argv);

  g_option_context_set_summary (context,
                                _ ("Three guessing games. FILE is a word list to import."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &arguments, error))
    return FALSE;
  if (files != NULL && files[1] != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Import one file at a time."));
    return FALSE;
  }
  if (files != NULL)
    launch->file = g_file_new_for_commandline_arg (files[0]);
  return check (launch, game, level, error);
}

void
adi_launch_clear (AdiLaunch *launch)
{
  g_free (launch->secret);
  g_free (launch->seed);
  g_clear_object (&launch->file);
}
