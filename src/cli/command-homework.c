#include "commands.h"

#include "arguments.h"
#include "home-page.h"
#include "progress-text.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

int
adi_command_homework (int argc, char **argv)
{
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiTask) task = NULL;
  g_autoptr (GError) error = NULL;
  gint64 id;

  if (!adi_cli_parse (&argc, &argv, NULL, _ ("ID FILE"), 2, 2))
    return ADI_EXIT_USAGE;
  if (!g_ascii_string_to_signed (argv[1], 10, 1, G_MAXINT64, &id, NULL))
    return adi_cli_fail (ADI_EXIT_USAGE, _ ("There is no task %s. See “adivina-cli tasks”."),
                         argv[1]);
  progress = adi_progress_open ();
  task = adi_tasks_get (progress, id, ADI_NO_PLAYER);
  adi_cli_complain_take (adi_progress_text_cause (progress));
  if (task == NULL)
    return adi_cli_fail (EXIT_FAILURE, _ ("There is no task %s. See “adivina-cli tasks”."),
                         argv[1]);
  if (!adi_homework_save (progress, id, argv[2], &error))
    return adi_cli_fail (EXIT_FAILURE, _ ("“%s” was not saved: %s"), argv[2], error->message);
  adi_terminal_say_take (adi_homework_get_message (task));
  return EXIT_SUCCESS;
}
