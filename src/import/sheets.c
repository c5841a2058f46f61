#include "sheets.h"

#include "row-table.h"

#define MAX_FILLED_SHEETS 8

typedef enum {
  RANK_NONE,
  RANK_FILLED,
  RANK_HAS_WORDS,
  RANK_HAS_HEADER
} Rank;

struct _AdiSheets {
  AdiImport *current;
  AdiRowTable *table;
  AdiImport *best;
  Rank best_rank;
  guint n_filled;
};

AdiSheets *
adi_sheets_new (void)
{
  return g_new0 (AdiSheets, 1);
}

static void
drop_current (AdiSheets *sheets)
{
  g_clear_pointer (&sheets->table, adi_row_table_free);
  g_clear_pointer (&sheets->current, adi_import_free);
}

void
adi_sheets_free (AdiSheets *sheets)
{
  drop_current (sheets);
  g_clear_pointer (&sheets->best, adi_import_free);
  g_free (sheets);
}

gboolean
adi_sheets_begin (AdiSheets *sheets, const char *name)
{
  if (sheets->n_filled == MAX_FILLED_SHEETS)
    return FALSE;
  drop_current (sheets);
  sheets->current = adi_import_new ();
  sheets->current->sheet = adi_import_make_excerpt (name != NULL ? name : "");
  sheets->table = adi_row_table_new (sheets->current, 0);
  return TRUE;
}

gboolean
adi_sheets_add (AdiSheets *sheets, const AdiRow *row, GError **error)
{
  if (sheets->table == NULL)
    return adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
  return adi_row_table_add (sheets->table, row, error);
}

static Rank
rank_current (const AdiSheets *sheets)
{
  guint size = adi_word_list_get_size (sheets->current->words);

  if (size > 0 && adi_row_table_has_header (sheets->table))
    return RANK_HAS_HEADER;
  return size >= 2 ? RANK_HAS_WORDS : RANK_FILLED;
}

gboolean
adi_sheets_end (AdiSheets *sheets, GError **error)
{
  if (sheets->table == NULL || adi_row_table_is_empty (sheets->table))
    return TRUE;
  if (!adi_row_table_finish (sheets->table, error))
    return FALSE;
  sheets->n_filled++;
  if (rank_current (sheets) > sheets->best_rank) {
    sheets->best_rank = rank_current (sheets);
    g_clear_pointer (&sheets->best, adi_import_free);
    sheets->best = g_steal_pointer (&sheets->current);
  }
  drop_current (sheets);
  return TRUE;
}

gboolean
adi_sheets_finish (AdiSheets *sheets, AdiImport *import, GError **error)
{
  AdiImport old = *import;

  if (sheets->best == NULL)
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  if (sheets->n_filled == 1)
    g_clear_pointer (&sheets->best->sheet, g_free);
  *import = *sheets->best;
  *sheets->best = old;
  return TRUE;
}
