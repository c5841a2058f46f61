#include "grid.h"

#include "cell.h"
#include "letters.h"
#include "word-language.h"

#include <string.h>

/* Room to spare, so that a cut cell is still too long once its bullet is off. */
#define MAX_CELL_BYTES ((gsize) 4 * ADI_MAX_INPUT_BYTES)
/* A workbook can name one long text any number of times, so its size says little of its grid's. */
#define MAX_GRID_BYTES (4 * ADI_MAX_IMPORT_BYTES)

G_DEFINE_QUARK (adi - import - error - quark, adi_import_error)

gboolean
adi_import_fail (GError **error, AdiImportError code)
{
  g_set_error (error, ADI_IMPORT_ERROR, code, "The file is refused (AdiImportError %d)", code);
  return FALSE;
}

void
adi_row_set (AdiRow *row, gsize column, const char *text, gssize length)
{
  const char *end;

  if (column >= ADI_MAX_COLUMNS || length == 0)
    return;
  /* The cut may fall inside a character. */
  g_utf8_validate_len (
      text, length < 0 ? strnlen (text, MAX_CELL_BYTES) : MIN ((gsize) length, MAX_CELL_BYTES),
      &end);
  if (adi_cell_is_blank (text, end - text))
    return;
  g_free (row->cells[column]);
  row->cells[column] = g_strndup (text, end - text);
  row->width = MAX (row->width, column + 1);
}

const char *
adi_row_get (const AdiRow *row, guint column)
{
  return column < row->width && row->cells[column] != NULL ? row->cells[column] : "";
}

void
adi_row_clear (AdiRow *row)
{
  for (guint i = 0; i < row->width; i++)
    g_clear_pointer (&row->cells[i], g_free);
  row->width = 0;
  row->marks = 0;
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

static void
store_row (AdiGrid *grid, guint index, const AdiRow *row)
{
  g_array_index (grid->rows, AdiGridRow, index) =
      (AdiGridRow){ row->number, row->marks, row->width, grid->cells->len };
  for (guint i = 0; i < row->width; i++) {
    const char *text = adi_row_get (row, i);

    g_ptr_array_add (grid->cells, *text != '\0' ? g_string_chunk_insert (grid->strings, text) : "");
    grid->bytes += sizeof text + strlen (text);
  }
  grid->width = MAX (grid->width, row->width);
}

gboolean
adi_grid_add (AdiGrid *grid, const AdiRow *row, GError **error)
{
  if (row->width == 0)
    return TRUE;
  if (grid->rows->len == ADI_MAX_IMPORT_ROWS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_ENTRIES);
  if (grid->bytes > MAX_GRID_BYTES)
    return adi_import_fail (error, ADI_IMPORT_ERROR_UNPACKS_TOO_LARGE);
  if (row->width == ADI_MAX_COLUMNS)
    adi_grid_doubt (grid, ADI_DOUBT_TOO_WIDE, row->number, "");
  g_array_set_size (grid->rows, grid->rows->len + 1);
  store_row (grid, grid->rows->len - 1, row);
  return TRUE;
}

void
adi_grid_mend (AdiGrid *grid, guint index, GStrv cells)
{
  g_auto (AdiRow) row = { .number = adi_grid_get_row (grid, index)->number };

  for (guint i = 0; cells[i] != NULL; i++)
    adi_row_set (&row, i, cells[i], -1);
  store_row (grid, index, &row);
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

AdiGrid *
adi_source_add_sheet (AdiSource *source, const char *name)
{
  GPtrArray *sheets = source->sheets;
  AdiGrid *grid = g_new0 (AdiGrid, 1);

  grid->rows = g_array_new (FALSE, FALSE, sizeof (AdiGridRow));
  grid->cells = g_ptr_array_new ();
  grid->strings = g_string_chunk_new (4096);
  if (sheets->len > 0) {
    const AdiGrid *last = sheets->pdata[sheets->len - 1];

    /* The limit on size is for all the sheets together. */
    grid->bytes = last->bytes;
    if (adi_grid_get_size (last) == 0)
      g_ptr_array_remove_index (sheets, sheets->len - 1);
  }
  grid->name = name != NULL ? adi_cell_make_excerpt (name) : NULL;
  g_ptr_array_add (sheets, grid);
  return grid;
}

void
adi_source_suggest_title (AdiSource *source, const char *title)
{
  g_autofree char *excerpt = adi_cell_make_excerpt (title);

  if (source->title == NULL && *excerpt != '\0')
    source->title = g_steal_pointer (&excerpt);
}

void
adi_source_set_language (AdiSource *source, const char *locale)
{
  g_autofree char *code = g_strndup (locale, strcspn (locale, "_-.@ "));
  const AdiWordLanguage *language = adi_word_language_find (code);

  if (language != NULL)
    source->language = language->id;
}
