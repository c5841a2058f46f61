#include "row.h"

#include "cell.h"
#include "letters.h"

#include <string.h>

/* Room to spare, so that a cut cell is still too long once its bullet is off. */
#define MAX_CELL_BYTES ((gsize) 4 * ADI_MAX_INPUT_BYTES)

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
