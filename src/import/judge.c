#include "judge.h"

#include "cell.h"
#include "readers.h"
#include "xml-walk.h"

#include <string.h>

static void
strip_html (AdiGrid *grid)
{
  for (guint i = 0; i < adi_grid_get_size (grid) && !grid->is_exact; i++) {
    const AdiGridRow *row = adi_grid_get_row (grid, i);

    for (guint j = row->first_cell; j < row->first_cell + row->width; j++)
      if (adi_cell_is_html (grid->cells->pdata[j])) {
        g_autofree char *html = adi_html_get_text (grid->cells->pdata[j]);
        g_autofree char *text = g_utf8_make_valid (html, -1);

        adi_grid_doubt (grid, ADI_DOUBT_HTML, row->number, grid->cells->pdata[j]);
        grid->cells->pdata[j] = g_string_chunk_insert (grid->strings, g_strchomp (text));
      }
  }
}

/* Fills @order with where each heading stands in the row at @index, if that row has them all. */
static gboolean
match_headings (const AdiGrid *grid, guint header, guint index, guint *order)
{
  guint found[ADI_MAX_COLUMNS];

  for (guint i = 0; i < grid->width; i++) {
    const char *heading = adi_grid_get (grid, header, i);

    found[i] = g_str_equal (heading, adi_grid_get (grid, index, i)) ? i : 0;
    while (found[i] < grid->width && !g_str_equal (heading, adi_grid_get (grid, index, found[i])))
      found[i]++;
    if (found[i] == grid->width)
      return FALSE;
  }
  memcpy (order, found, grid->width * sizeof *order);
  return TRUE;
}

/* A later table may have the same headings in another order. Its columns move under the first's. */
static void
align_tables (AdiGrid *grid, guint header)
{
  guint order[ADI_MAX_COLUMNS];
  gboolean moves = FALSE;

  for (guint i = header + 1; i < adi_grid_get_size (grid); i++) {
    const char *cells[ADI_MAX_COLUMNS + 1] = { NULL };

    if (match_headings (grid, header, i, order)) {
      moves = FALSE;
      for (guint j = 0; j < grid->width; j++)
        moves |= order[j] != j;
    }
    if (!moves || adi_grid_count_filled (grid, i) < 2)
      continue;
    for (guint j = 0; j < grid->width; j++)
      cells[j] = adi_grid_get (grid, i, order[j]);
    adi_grid_mend (grid, i, (GStrv) cells);
  }
}

static void
lay_out (AdiGrid *grid, const AdiChoices *choices, AdiLayout *layout)
{
  adi_header_find (grid, choices->is_roster, layout);
  if (layout->is_header_certain)
    align_tables (grid, layout->header);
  if (choices->has_roles)
    memcpy (layout->roles, choices->roles, sizeof layout->roles);
  else if (choices->is_roster)
    adi_columns_judge_names (grid, layout);
  else
    adi_columns_judge_words (grid, layout);
  adi_rows_judge (grid, choices->is_roster, layout);
}

/* A cover or notes may come before the list: the first sheet with a header is best, and else the
 * first with a fair share of short rows. */
static guint
rank_sheet (AdiGrid *grid, gboolean is_roster)
{
  AdiGrid trial = *grid;
  AdiLayout layout = { 0 };
  guint short_rows = 0;

  /* A sheet that is not chosen leaves no doubts. */
  memset (trial.doubts, 0, sizeof trial.doubts);
  adi_header_find (&trial, is_roster, &layout);
  for (int i = 0; i < ADI_N_DOUBTS; i++)
    g_free (trial.doubts[i].text);
  for (guint i = layout.header + 1; i < adi_grid_get_size (grid) && short_rows < 4; i++) {
    const char *text = adi_grid_get_first_text (grid, i);

    short_rows += adi_cell_get_kind (text) == ADI_CELL_TEXT &&
                  (layout.is_header_certain || adi_cell_count_words (text) <= 4);
  }
  return layout.is_header_certain && short_rows > 0 ? 3 : short_rows / 2;
}

static guint
choose_sheet (const GPtrArray *sheets, gboolean is_roster)
{
  guint best = 0;
  guint best_rank = 0;

  for (guint i = 0; i < sheets->len && sheets->len > 1; i++) {
    guint rank = rank_sheet (sheets->pdata[i], is_roster);

    if (rank > best_rank) {
      best = i;
      best_rank = rank;
    }
  }
  return best + 1;
}

/* A doubt about one row is settled once the teacher has decided on it. */
static void
settle_doubts (AdiGrid *grid, guint number)
{
  static const AdiDoubtKind kinds[] = { ADI_DOUBT_TITLE, ADI_DOUBT_HEADER, ADI_DOUBT_JOINED_CLUE,
                                        ADI_DOUBT_ODD_ROW };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    AdiDoubt *doubt = &grid->doubts[kinds[i]];

    if (doubt->count == 1 && doubt->row == number) {
      g_free (doubt->text);
      *doubt = (AdiDoubt){ 0 };
    }
  }
}

static void
overrule_rows (AdiImport *import, const GArray *rows)
{
  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    const AdiRowChoice *row = &g_array_index (rows, AdiRowChoice, i);

    if (row->index >= adi_grid_get_size (import->grid))
      continue;
    if (row->cells != NULL)
      adi_grid_mend (import->grid, row->index, row->cells);
    import->layout.verdicts[row->index] = row->keep ? ADI_VERDICT_ENTRY : ADI_VERDICT_DROPPED;
    settle_doubts (import->grid, adi_grid_get_row (import->grid, row->index)->number);
  }
}

gboolean
adi_import_judge (AdiImport *import, const AdiChoices *choices, GError **error)
{
  GPtrArray *sheets = import->source.sheets;

  if (sheets->len > 0 && adi_grid_get_size (sheets->pdata[sheets->len - 1]) == 0)
    g_ptr_array_remove_index (sheets, sheets->len - 1);
  if (sheets->len == 0 || choices->sheet > sheets->len)
    return adi_import_fail (error, sheets->len == 0 ? ADI_IMPORT_ERROR_EMPTY
                                                    : ADI_IMPORT_ERROR_NO_SUCH_SHEET);
  import->is_roster = choices->is_roster;
  import->sheet = choices->sheet > 0 ? choices->sheet : choose_sheet (sheets, choices->is_roster);
  import->grid = sheets->pdata[import->sheet - 1];
  if (sheets->len > 1 && choices->sheet == 0)
    adi_grid_doubt (import->grid, ADI_DOUBT_OTHER_SHEETS, 0, import->grid->name);
  if (import->grid->name != NULL &&
      !adi_plain_split_sheet (&import->source, import->sheet - 1, choices, error))
    return FALSE;
  if (adi_grid_get_size (import->grid) == 0)
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  strip_html (import->grid);
  lay_out (import->grid, choices, &import->layout);
  overrule_rows (import, choices->rows);
  return adi_import_collect (import, error);
}
