#include "commands.h"
#include "import-options.h"
#include "list-option.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

int
adi_command_words (int argc, char **argv)
{
  int status;
  gboolean mend = FALSE;
  const GOptionEntry option = {
    "mend", 0, 0, G_OPTION_ARG_NONE, &mend, N_ ("Give the words the dictionary’s accents"), NULL,
  };
  g_autoptr (AdiImport) import = adi_cli_import (argc, argv, FALSE, &option, &status);

  if (import == NULL)
    return status;
  adi_cli_check_words (import, mend);
  for (guint i = 0; i < adi_word_list_get_size (import->words); i++) {
    const AdiEntry *entry = adi_word_list_get (import->words, i);

    printf ("%s\t%s\n", entry->word, entry->clue);
  }
  return EXIT_SUCCESS;
}
