#include "list-option.h"

#include "catalog.h"

#include <glib/gi18n.h>

AdiWordList *
adi_cli_load_list (const char *id_or_file, char **list_id, char **title)
{
  const char *name = id_or_file != NULL ? id_or_file : ADI_DEFAULT_LIST;
  g_autoptr (AdiListInfo) info = NULL;
  AdiWordList *words = adi_catalog_load (name, &info, NULL);

  if (words == NULL) {
    g_printerr ("%s\n", _ ("There is no such list or file. “adivina-cli lists” shows the lists."));
    return NULL;
  }
  if (list_id != NULL)
    *list_id = g_strdup (info->id);
  if (title != NULL)
    *title = g_strdup (info->title);
  return words;
}
