#include "commands.h"

#include "arguments.h"
#include "progress-text.h"
#include "report-text.h"
#include "tasks.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef enum {
  FORMAT_GAMES,
  FORMAT_SPELLING,
  FORMAT_MARKS,
  FORMAT_TASKS
} Format;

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

/* What there is of one group, or of all with no @group_name. NULL if there is no such group. */
static char *
format_report (AdiProgress *progress, const char *group_name, Format format)
{
  gint64 group = group_name != NULL ? adi_groups_find (progress, group_name) : ADI_NO_GROUP;
  g_autoptr (GPtrArray) rows = NULL;

  if (group_name != NULL && group == ADI_NO_GROUP)
    return NULL;
  if (format == FORMAT_TASKS)
    return format_tasks (progress, group);
  if (format == FORMAT_GAMES) {
    rows =
        group_name != NULL ? adi_report_list_group (progress, group) : adi_report_list (progress);
    return adi_report_text_csv (rows);
  }
  rows =
      group_name != NULL ? adi_groups_list_pupils (progress, group) : adi_players_list (progress);
  return format == FORMAT_SPELLING ? adi_report_text_spelling_csv (progress, rows)
                                   : adi_report_text_tasks_csv (progress, rows);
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
  if (!adi_progress_is_readable (progress))
    return adi_cli_fail (EXIT_FAILURE, "%s", _ ("The saved progress cannot be read."));
  if (csv == NULL)
    return adi_cli_fail (EXIT_FAILURE, _ ("There is no group called “%s”."), group);
  adi_terminal_print_data ("%s", csv);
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
  if (spelling && tasks)
    return adi_cli_fail (ADI_EXIT_USAGE, "%s", _ ("Choose --spelling or --tasks, and not both."));
  if (tasks)
    return print_report (group, FORMAT_MARKS);
  return print_report (group, spelling ? FORMAT_SPELLING : FORMAT_GAMES);
}

int
adi_command_tasks (int argc, char **argv)
{
  g_autofree char *group = NULL;
  const GOptionEntry entries[] = { OPTION_GROUP (&group), G_OPTION_ENTRY_NULL };

  if (!adi_cli_parse (&argc, &argv, entries, "", 0, 0))
    return ADI_EXIT_USAGE;
  return print_report (group, FORMAT_TASKS);
}
