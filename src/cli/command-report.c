#include "commands.h"

#include "arguments.h"
#include "groups.h"
#include "progress-text.h"
#include "report-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

/* NULL if there is no such group. */
static char *
format_report (AdiProgress *progress, const char *group_name, gboolean spelling)
{
  gint64 group = group_name != NULL ? adi_groups_find (progress, group_name) : ADI_NO_GROUP;
  g_autoptr (GPtrArray) rows = NULL;

  if (group_name != NULL && group == ADI_NO_GROUP)
    return NULL;
  if (spelling) {
    g_autoptr (GPtrArray) players = group_name != NULL ? adi_players_list_in_group (progress, group)
                                                       : adi_players_list (progress);

    rows = adi_report_list_misspellings (progress, players);
    return adi_report_text_spelling_csv (rows);
  }
  rows = group_name != NULL ? adi_report_list_group (progress, group) : adi_report_list (progress);
  return adi_report_text_csv (rows);
}

int
adi_command_report (int argc, char **argv)
{
  g_autofree char *group = NULL;
  gboolean spelling = FALSE;
  const GOptionEntry entries[] = {
    { "spelling", 0, 0, G_OPTION_ARG_NONE, &spelling,
      N_ ("Write a row for each misspelling instead"), NULL },
    { "group", 0, 0, G_OPTION_ARG_FILENAME, &group, N_ ("Only the pupils of this group"),
      N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AdiProgress) progress = NULL;
  g_autofree char *trouble = NULL;
  g_autofree char *csv = NULL;

  if (!adi_cli_parse (&argc, &argv, entries, "", 0, 0))
    return ADI_EXIT_USAGE;
  progress = adi_progress_open ();
  csv = format_report (progress, group, spelling);
  /* Reading may be what met the damage, and the rescued store has more. */
  if (adi_progress_get_notices (progress) & ADI_NOTICE_RESCUED) {
    g_free (csv);
    csv = format_report (progress, group, spelling);
  }
  trouble = adi_progress_text_cause (progress);
  if (trouble != NULL)
    adi_cli_complain ("%s", trouble);
  if (!adi_progress_is_readable (progress)) {
    adi_cli_complain ("%s", _ ("The saved progress cannot be read."));
    return EXIT_FAILURE;
  }
  if (csv == NULL) {
    adi_cli_complain (_ ("There is no group called “%s”."), group);
    return EXIT_FAILURE;
  }
  fputs (csv, stdout);
  return EXIT_SUCCESS;
}
