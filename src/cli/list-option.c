#include "list-option.h"

#include "arguments.h"
#include "catalog.h"
#include "import-text.h"
#include "known-words.h"
#include "language.h"

#include <glib/gi18n.h>

#define MAX_CHECKED_WORDS 3000

void
adi_cli_check_words (AdiImport *import, gboolean mend)
{
  const char *language = import->source.language != NULL
                             ? import->source.language
                             : adi_known_words_guess_language (import->words, adi_language_get ());
  g_auto (AdiWordCheck) check = { 0 };
  g_autofree char *mended = NULL;
  g_autofree char *notes = NULL;

  if (mend) {
    g_autoptr (AdiWordList) typed = import->words;

    import->words = adi_word_check_mend (typed, language);
  }
  adi_word_check_init (&check, import->words, language, MAX_CHECKED_WORDS);
  mended = adi_text_mended_words (&check, G_MAXUINT);
  notes = adi_text_clue_notes (&check, G_MAXUINT);
  if (mended != NULL)
    g_printerr ("%s\n%s\n", mended, _ ("“adivina-cli words --mend” gives the list with them."));
  if (notes != NULL)
    g_printerr ("%s\n", notes);
}

gboolean
adi_cli_check_import (const char *path, const AdiImport *import)
{
  g_autofree char *doubts = adi_text_doubts (import);

  for (guint i = 0; i < import->skipped->len; i++) {
    g_autofree char *line =
        adi_text_skipped_row (import, &g_array_index (import->skipped, AdiSkippedRow, i));

    g_printerr ("%s\n", line);
  }
  if (doubts != NULL)
    g_printerr ("%s\n", doubts);
  if (adi_import_get_size (import) > 0)
    return TRUE;
  return adi_cli_complain ("%s: %s", path, adi_text_nothing_usable (import));
}

void
adi_cli_complain_of_list (const char *name, const GError *error)
{
  g_autofree char *cause = adi_text_list_error (error);

  adi_cli_complain ("%s: %s", name, cause);
}

static AdiTheme *
load_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *id = g_file_get_path (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiImport) import = adi_import_read_file (file, NULL, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    adi_cli_complain (_ ("There is no list or file “%s”. See “adivina-cli lists”."), path);
  else if (error != NULL)
    adi_cli_complain_of_list (path, error);
  if (import == NULL || !adi_cli_check_import (path, import))
    return NULL;
  return adi_theme_new (import->words, id, NULL);
}

AdiTheme *
adi_cli_load_theme (const char *id_or_file)
{
  const char *name = id_or_file != NULL ? id_or_file : ADI_DEFAULT_LIST;
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (name, &info, &error);

  if (g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_NOT_FOUND))
    return load_file (name);
  if (words == NULL) {
    adi_cli_complain_of_list (name, error);
    return NULL;
  }
  return adi_theme_new (words, info->id, info);
}
