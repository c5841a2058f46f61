#include "commands.h"

#include "arguments.h"
#include "progress-text.h"
#include "report-text.h"

#include <stdio.h>
#include <stdlib.h>

int
adi_command_report (int argc, char **argv)
{
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (GPtrArray) reports = NULL;
  g_autofree char *trouble = NULL;
  g_autofree char *csv = NULL;

  if (!adi_cli_parse (&argc, &argv, NULL, "", 0, 0))
    return ADI_EXIT_USAGE;
  progress = adi_progress_open ();
  reports = adi_report_list (progress);
  trouble = adi_progress_text_cause (progress);
  if (trouble != NULL)
    adi_cli_complain ("%s", trouble);
  if (!adi_progress_is_readable (progress))
    return EXIT_FAILURE;

  csv = adi_report_text_csv (reports);
  fputs (csv, stdout);
  return EXIT_SUCCESS;
}
