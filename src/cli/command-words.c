#include "arguments.h"
#include "commands.h"
#include "list-option.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static int
print_words (const char *path, const char *encoding)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiImport) import = adi_import_read_file (file, encoding, &error);

  if (import == NULL) {
    gboolean wrong_call =
        g_error_matches (error, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_UNKNOWN_ENCODING);

    adi_cli_complain_of_list (wrong_call ? encoding : path, error);
    if (wrong_call || adi_import_error_is_encoding (error))
      adi_cli_complain ("%s", _ ("Name the encoding with --encoding: windows-1252, utf-16 or "
                                 "macintosh."));
    return wrong_call ? ADI_EXIT_USAGE : EXIT_FAILURE;
  }
  for (guint i = 0; i < adi_word_list_get_size (import->words); i++) {
    const AdiEntry *entry = adi_word_list_get (import->words, i);

    printf ("%s\t%s\n", entry->word, entry->clue);
  }
  return adi_cli_check_import (path, import) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
adi_command_words (int argc, char **argv)
{
  g_autofree char *encoding = NULL;
  const GOptionEntry entries[] = {
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
      N_ ("The file’s encoding, if it is not UTF-8"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  if (!adi_cli_parse (&argc, &argv, entries, _ ("FILE"), 1, 1))
    return ADI_EXIT_USAGE;
  return print_words (argv[1], encoding);
}
