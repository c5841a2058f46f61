#include "commands.h"

#include "arguments.h"
#include "inbox.h"
#include "progress-text.h"
#include "terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

int
adi_command_receive (int argc, char **argv)
{
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiChat) chat = NULL;
  g_autoptr (AdiInbox) inbox = NULL;
  g_autoptr (GError) error = NULL;

  if (!adi_cli_parse (&argc, &argv, NULL, _ ("FILE"), 1, 1))
    return ADI_EXIT_USAGE;
  chat = adi_chat_load (argv[1], &error);
  if (chat == NULL)
    return adi_cli_fail (EXIT_FAILURE, "%s", error->message);
  progress = adi_progress_open ();
  inbox = adi_inbox_receive (progress, chat, ADI_NO_TASK, &error);
  adi_cli_complain_take (adi_progress_text_cause (progress));
  if (inbox == NULL) {
    adi_cli_complain_take (adi_progress_text_error (error));
    return EXIT_FAILURE;
  }
  for (guint i = 0; i < inbox->problems->len; i++)
    adi_cli_complain ("%s", (char *) inbox->problems->pdata[i]);
  for (guint i = 0; i < inbox->unnamed->len; i++)
    adi_cli_complain (_ ("%s: it is not certain who this is. Receive it in Teachers → Tasks."),
                      ((AdiUnnamed *) inbox->unnamed->pdata[i])->label);
  adi_terminal_say_take (adi_inbox_summarise (inbox));
  return EXIT_SUCCESS;
}
