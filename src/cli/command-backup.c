#include "commands.h"

#include "arguments.h"
#include "groups.h"
#include "progress-text.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

int
adi_command_backup (int argc, char **argv)
{
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = {
    { "group", 0, 0, G_OPTION_ARG_FILENAME, &name,
      N_ ("Only what this group needs to play elsewhere"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (AdiSaved) saved = NULL;
  g_autoptr (GError) error = NULL;
  gint64 group;

  if (!adi_cli_parse (&argc, &argv, entries, _ ("FILE"), 1, 1))
    return ADI_EXIT_USAGE;
  progress = adi_progress_open ();
  group = name != NULL ? adi_groups_find (progress, name) : ADI_NO_GROUP;
  if (name != NULL && group == ADI_NO_GROUP) {
    adi_cli_complain_take (adi_progress_text_cause (progress));
    return adi_cli_fail (EXIT_FAILURE, _ ("There is no group called “%s”."), name);
  }
  adi_backup_save_async (progress, group, argv[1], keep_result, &result);
  saved = adi_backup_save_finish (await (&result), &error);
  adi_cli_complain_take (adi_progress_text_cause (progress));
  adi_cli_complain_take (saved != NULL ? adi_backup_text_warning (saved)
                                       : adi_backup_text_not_saved (error));
  return saved != NULL && saved->spared == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
adi_command_merge (int argc, char **argv)
{
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (GAsyncResult) merged = NULL;
  g_autoptr (AdiBackup) backup = NULL;
  g_autoptr (AdiRestored) restored = NULL;
  g_autoptr (GError) error = NULL;

  if (!adi_cli_parse (&argc, &argv, NULL, _ ("FILE"), 1, 1))
    return ADI_EXIT_USAGE;
  adi_backup_load_async (argv[1], keep_result, &loaded);
  backup = adi_backup_load_finish (await (&loaded), &error);
  if (backup != NULL) {
    progress = adi_progress_open ();
    adi_backup_restore_async (backup, progress, ADI_RESTORE_MERGE, keep_result, &merged);
    restored = adi_backup_restore_finish (await (&merged), &error);
    adi_cli_complain_take (adi_progress_text_cause (progress));
  }
  if (restored == NULL) {
    adi_cli_complain_take (adi_progress_text_error (error));
    return EXIT_FAILURE;
  }
  adi_terminal_say_take (adi_backup_text_changes (restored));
  return EXIT_SUCCESS;
}
