#include "arguments.h"
#include "catalog.h"
#include "commands.h"
#include "list-option.h"
#include "terminal.h"

#include <stdlib.h>

static int
print_lists (void)
{
  g_autoptr (GPtrArray) infos = adi_catalog_list ();

  for (guint i = 0; i < infos->len; i++) {
    const AdiListInfo *info = infos->pdata[i];

    if (info->built_in)
      adi_terminal_print_data ("%s\t%s\t%u\n", info->id, info->language, info->size);
  }
  return EXIT_SUCCESS;
}

static int
print_entries (const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (id, NULL, &error);

  if (words == NULL) {
    adi_cli_complain_of_list (id, error);
    return EXIT_FAILURE;
  }
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);

    adi_terminal_print_data ("%s\t%s\t%s\n", entry->word, entry->clue,
                             adi_level_get_id (entry->level));
  }
  return EXIT_SUCCESS;
}

int
adi_command_lists (int argc, char **argv)
{
  if (!adi_cli_parse (&argc, &argv, NULL, "[ID]", 0, 1))
    return ADI_EXIT_USAGE;
  return argc > 1 ? print_entries (argv[1]) : print_lists ();
}
