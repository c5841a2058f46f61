#include "list-export.h"

#include "csv-cell.h"

GBytes *
adi_list_export_csv (const AdiWordList *words, const char *language)
{
  static const char *const spanish_levels[ADI_N_LEVELS] = { "fácil", "normal", "difícil" };
  gboolean english = g_str_equal (language, "en");
  GString *csv = g_string_new (ADI_CSV_BYTE_ORDER_MARK);

  g_string_append (csv, english ? "word,clue,level\n" : "palabra,pista,nivel\n");
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);
    const char *level = english ? adi_level_get_id (entry->level) : spanish_levels[entry->level];

    /* Unquoted, the start of `1. Uno` would be read back as a bullet. */
    adi_csv_append_quoted_cell (csv, entry->word);
    g_string_append_c (csv, ',');
    adi_csv_append_row (csv, (const char *[]){ entry->clue, level, NULL });
  }
  return g_string_free_to_bytes (csv);
}
