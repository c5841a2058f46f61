#include "commands.h"

#include "arguments.h"
#include "progress-text.h"
#include "report-text.h"
#include "tasks.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

/* Each prints what there is of @group, or of all for ADI_NO_GROUP. */
typedef char *(*Format) (AdiProgress *progress, gint64 group);

static GPtrArray *
list_players (AdiProgress *progress, gint64 group)
{
  return group != ADI_NO_GROUP ? adi_players_list_in_group (progress, group)
                               : adi_players_list (progress);
}

static char *
format_games (AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) reports =
      group != ADI_NO_GROUP ? adi_report_list_group (progress, group) : adi_report_list (progress);

  return adi_report_text_csv (reports);
}

static char *
format_spelling (AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) players = list_players (progress, group);

  return adi_report_text_spelling_csv (progress, players);
}

static char *
format_marks (AdiProgress *progress, gint64 group)
{
  g_autoptr (GPtrArray) players = list_players (progress, group);

  return adi_report_text_tasks_csv (progress, players);
}

static char *
format_tasks (AdiProgress *progress, gint64 wanted)
{
  g_autoptr (GPtrArray) groups = adi_groups_list (progress, FALSE);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < groups->len; i++) {
    const AdiGroup *group = groups->pdata[i];
    g_autoptr (GPtrArray) tasks = adi_tasks_list (progress, group->id);

    for (guint t = tasks->len; (wanted == ADI_NO_GROUP || wanted == group->id) && t-- > 0;) {
      AdiTask *task = tasks->pdata[t];

      g_string_append_printf (text, "%" G_GINT64_FORMAT "\t%s\t%s\n", task->id, group->name,
                              g_strdelimit (task->title, "\t\n\r", ' '));
    }
  }
  return g_string_free (text, FALSE);
}

/* NULL if there is no such group. */
static char *
format_report (AdiProgress *progress, const char *group_name, Format format)
{
  gint64 group = group_name != NULL ? adi_groups_find (progress, group_name) : ADI_NO_GROUP;

  return group_name == NULL || group != ADI_NO_GROUP ? format (progress, group) : NULL;
}

static int
print_report (const char *group, Format format)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *csv = format_report (progress, group, format);

  /* Reading may be what met the damage, and the rescued store has more. */
  if (adi_progress_get_notices (progress) & ADI_NOTICE_RESCUED) {
    g_free (csv);
    csv = format_report (progress, group, format);
  }
  adi_cli_complain_take (adi_progress_text_cause (progress));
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

#define OPTION_GROUP(name)                                                                         \
  {                                                                                                \
    "group", 0, 0, G_OPTION_ARG_FILENAME, name, N_ ("Only this group"), N_ ("NAME")                \
  }

int
adi_command_report (int argc, char **argv)
{
  g_autofree char *group = NULL;
  gboolean spelling = FALSE;
  gboolean tasks = FALSE;
  const GOptionEntry entries[] = {
    { "spelling", 0, 0, G_OPTION_ARG_NONE, &spelling,
      N_ ("Write a row for each misspelling instead"), NULL },
    { "tasks", 0, 0, G_OPTION_ARG_NONE, &tasks, N_ ("Write a row for each pupil and task instead"),
      NULL },
    OPTION_GROUP (&group),
    G_OPTION_ENTRY_NULL,
  };

  if (!adi_cli_parse (&argc, &argv, entries, "", 0, 0))
    return ADI_EXIT_USAGE;
  if (spelling && tasks) {
    adi_cli_complain ("%s", _ ("Choose --spelling or --tasks, and not both."));
    return ADI_EXIT_USAGE;
  }
  if (tasks)
    return print_report (group, format_marks);
  return print_report (group, spelling ? format_spelling : format_games);
}

int
adi_command_tasks (int argc, char **argv)
{
  g_autofree char *group = NULL;
  const GOptionEntry entries[] = { OPTION_GROUP (&group), G_OPTION_ENTRY_NULL };

  if (!adi_cli_parse (&argc, &argv, entries, "", 0, 0))
    return ADI_EXIT_USAGE;
  return print_report (group, format_tasks);
}
