#include "import-result.h"

#include "letters.h"

#include <string.h>

#define MAX_EXCERPT_CHARS 50

G_DEFINE_QUARK (adi - import - error - quark, adi_import_error)

gboolean
adi_import_fail (GError **error, AdiImportError code)
{
  g_set_error (error, ADI_IMPORT_ERROR, code, "The file is refused (AdiImportError %d)", code);
  return FALSE;
}

static void
clear_skipped (gpointer data)
{
  g_free (((AdiSkippedRow *) data)->text);
}

AdiImport *
adi_import_new (void)
{
  AdiImport *import = g_new0 (AdiImport, 1);

  import->words = adi_word_list_new ();
  import->skipped = g_array_new (FALSE, FALSE, sizeof (AdiSkippedRow));
  g_array_set_clear_func (import->skipped, clear_skipped);
  return import;
}

void
adi_import_free (AdiImport *import)
{
  adi_word_list_unref (import->words);
  g_array_unref (import->skipped);
  g_free (import->title);
  g_free (import->sheet);
  g_free (import);
}

char *
adi_import_make_excerpt (const char *text)
{
  g_autofree char *start = g_utf8_make_valid (text, strnlen (text, ADI_MAX_INPUT_BYTES / 4));
  g_autofree char *clean = adi_letters_clean (start, NULL);

  if (g_utf8_strlen (clean, -1) <= MAX_EXCERPT_CHARS)
    return g_steal_pointer (&clean);
  *g_utf8_offset_to_pointer (clean, MAX_EXCERPT_CHARS) = '\0';
  return g_strconcat (clean, "…", NULL);
}

gboolean
adi_import_add (AdiImport *import, guint row, const AdiEntry *entry, GError **error)
{
  g_autoptr (GError) cause = NULL;
  AdiSkippedRow skipped = { .row = row };

  if (adi_word_list_add (import->words, entry, &cause))
    return TRUE;
  if (cause->code == ADI_ERROR_LIST_FULL ||
      import->skipped->len + adi_word_list_get_size (import->words) >= ADI_MAX_IMPORT_ROWS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_ENTRIES);

  skipped.reason = cause->code == ADI_ERROR_INPUT_TOO_LONG ? ADI_ERROR_WORD_TOO_LONG : cause->code;
  skipped.text = adi_import_make_excerpt (
      skipped.reason == ADI_ERROR_EMPTY && entry->clue != NULL ? entry->clue : entry->word);
  g_array_append_val (import->skipped, skipped);
  return TRUE;
}

void
adi_import_suggest_title (AdiImport *import, const char *title)
{
  g_autofree char *excerpt = adi_import_make_excerpt (title);

  if (import->title == NULL && *excerpt != '\0')
    import->title = g_steal_pointer (&excerpt);
}

void
adi_import_set_language (AdiImport *import, const char *locale)
{
  static const char *const languages[] = { "es", "en" };

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_has_prefix (locale, languages[i]) && !g_ascii_isalpha (locale[2]))
      import->language = languages[i];
}
