#include "list-export.h"

#include "csv-cell.h"
#include "word-language.h"

static gboolean
has_pictures (const AdiWordList *words)
{
  for (guint i = 0; i < adi_word_list_get_size (words); i++)
    if (*adi_word_list_get (words, i)->picture != '\0')
      return TRUE;
  return FALSE;
}

GBytes *
adi_list_export_csv (const AdiWordList *words, const char *language)
{
  const AdiWordLanguage *names = adi_word_language_get (language);
  gboolean with_pictures = has_pictures (words);
  GString *csv = g_string_new (ADI_CSV_BYTE_ORDER_MARK);

  adi_csv_append_row (csv, (const char *[]){ names->column_names[0], names->column_names[1],
                                             names->column_names[2], with_pictures ? "emoji" : NULL,
                                             NULL });
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);

    /* Unquoted, the start of `1. Uno` would be read back as a bullet. */
    adi_csv_append_quoted_cell (csv, entry->word);
    g_string_append_c (csv, ',');
    adi_csv_append_row (csv, (const char *[]){ entry->clue, names->level_names[entry->level],
                                               with_pictures ? entry->picture : NULL, NULL });
  }
  return g_string_free_to_bytes (csv);
}
