#include "grid.h"

#include "cell.h"

#include <string.h>

/* A workbook can name one long text any number of times, so its size says little of its grid's. */
#define MAX_GRID_BYTES (4 * ADI_MAX_IMPORT_BYTES)

AdiGrid *
adi_grid_new (void)
{
  AdiGrid *grid = g_new0 (AdiGrid, 1);

  grid->rows = g_array_new (FALSE, FALSE, sizeof (AdiGridRow));
  grid->cells = g_ptr_array_new ();
  grid->strings = g_string_chunk_new (4096);
  return grid;
}

void
adi_grid_free (AdiGrid *grid)
{
  for (int i = 0; i < ADI_N_DOUBTS; i++)
    g_free (grid->doubts[i].text);
  g_array_unref (grid->rows);
  g_ptr_array_unref (grid->cells);
  g_string_chunk_free (grid->strings);
  g_free (grid->name);
  g_free (grid);
}

static AdiGridRow
store_cells (AdiGrid *grid, const AdiRow *row)
{
  AdiGridRow stored = { row->number, row->marks, row->width, grid->cells->len };

  for (guint i = 0; i < row->width; i++) {
    const char *text = adi_row_get (row, i);

    g_ptr_array_add (grid->cells, *text != '\0' ? g_string_chunk_insert (grid->strings, text) : "");
    grid->bytes += sizeof text + strlen (text);
  }
  grid->width = MAX (grid->width, row->width);
  return stored;
}

gboolean
adi_grid_add (AdiGrid *grid, const AdiRow *row, GError **error)
{
  AdiGridRow stored;

  if (row->width == 0)
    return TRUE;
  if (grid->rows->len == ADI_MAX_IMPORT_ROWS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_ENTRIES);
  if (grid->bytes > MAX_GRID_BYTES)
    return adi_import_fail (error, ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE);
  if (row->width == ADI_MAX_COLUMNS)
    adi_grid_doubt (grid, ADI_DOUBT_TOO_WIDE, row->number, "");
  stored = store_cells (grid, row);
  g_array_append_val (grid->rows, stored);
  return TRUE;
}

void
adi_grid_mend (AdiGrid *grid, guint index, GStrv cells)
{
  g_auto (AdiRow) row = { .number = adi_grid_get_row (grid, index)->number };

  for (guint i = 0; cells[i] != NULL; i++)
    adi_row_set (&row, i, cells[i], -1);
  g_array_index (grid->rows, AdiGridRow, index) = store_cells (grid, &row);
}

guint
adi_grid_get_size (const AdiGrid *grid)
{
  return grid->rows->len;
}

const AdiGridRow *
adi_grid_get_row (const AdiGrid *grid, guint index)
{
  return &g_array_index (grid->rows, AdiGridRow, index);
}

const char *
adi_grid_get (const AdiGrid *grid, guint index, guint column)
{
  const AdiGridRow *row = adi_grid_get_row (grid, index);

  return column < row->width ? grid->cells->pdata[row->first_cell + column] : "";
}

guint
adi_grid_count_filled (const AdiGrid *grid, guint index)
{
  guint count = 0;

  for (guint i = 0; i < adi_grid_get_row (grid, index)->width; i++)
    count += *adi_grid_get (grid, index, i) != '\0';
  return count;
}

const char *
adi_grid_get_first_text (const AdiGrid *grid, guint index)
{
  const char *first = "";

  for (guint i = 0; i < adi_grid_get_row (grid, index)->width; i++) {
    const char *cell = adi_grid_get (grid, index, i);

    if (adi_cell_get_kind (cell) == ADI_CELL_TEXT)
      return cell;
    if (*first == '\0')
      first = cell;
  }
  return first;
}

gboolean
adi_grid_has_gap_above (const AdiGrid *grid, guint index)
{
  return index > 0 && index < grid->rows->len &&
         adi_grid_get_row (grid, index - 1)->number + 1 < adi_grid_get_row (grid, index)->number;
}

void
adi_grid_doubt (AdiGrid *grid, AdiDoubtKind kind, guint row_number, const char *text)
{
  AdiDoubt *doubt = &grid->doubts[kind];

  if (doubt->count++ == 0) {
    doubt->row = row_number;
    doubt->text = adi_cell_make_excerpt (text);
  }
}
