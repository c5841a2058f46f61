#include "commands.h"

#include "arguments.h"
#include "class-list.h"
#include "groups-text.h"
#include "import-options.h"
#include "import-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static gboolean
add_to_group (const char *name, GPtrArray *pupils)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GError) error = NULL;
  gint64 group = adi_groups_find_or_add (progress, name, &error);
  g_autofree char *message = NULL;
  guint n_added;

  if (group == ADI_NO_GROUP || !adi_class_list_add (progress, group, pupils, &n_added, &error)) {
    message = adi_groups_error_describe (error);
    adi_cli_complain ("%s", message);
    return FALSE;
  }
  message = adi_text_pupils_added (n_added, pupils->len - n_added);
  g_printerr ("%s\n", message);
  return TRUE;
}

int
adi_command_roster (int argc, char **argv)
{
  g_autofree char *group = NULL;
  const GOptionEntry option = {
    "group",     0, 0, G_OPTION_ARG_STRING, &group, N_ ("Also add the pupils to this group"),
    N_ ("NAME"),
  };
  int status;
  g_autoptr (AdiImport) import = adi_cli_import (argc, argv, TRUE, &option, &status);

  if (import == NULL)
    return status;
  if (group != NULL && !add_to_group (group, import->pupils))
    return EXIT_FAILURE;
  for (guint i = 0; i < import->pupils->len; i++) {
    const AdiPupilName *pupil = import->pupils->pdata[i];

    printf ("%s\t%s\n", pupil->shown, pupil->full);
  }
  return EXIT_SUCCESS;
}
