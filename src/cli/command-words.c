#include "commands.h"
#include "import-options.h"

#include <stdio.h>
#include <stdlib.h>

int
adi_command_words (int argc, char **argv)
{
  int status;
  g_autoptr (AdiImport) import = adi_cli_import (argc, argv, FALSE, NULL, &status);

  if (import == NULL)
    return status;
  for (guint i = 0; i < adi_word_list_get_size (import->words); i++) {
    const AdiEntry *entry = adi_word_list_get (import->words, i);

    printf ("%s\t%s\n", entry->word, entry->clue);
  }
  return EXIT_SUCCESS;
}
