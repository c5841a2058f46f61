#include "row.h"

#include "letters.h"

#include <string.h>

/* Room to spare, so that a cut cell is still too long once its bullet is off. */
#define MAX_CELL_BYTES ((gsize) 4 * ADI_MAX_INPUT_BYTES)

gboolean
adi_row_is_blank_text (const char *text, gsize length)
{
  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    if (g_unichar_isgraph (g_utf8_get_char (p)))
      return FALSE;
  return TRUE;
}

gboolean
adi_row_is_short_text (const char *text)
{
  guint words = 0;

  for (const char *p = text; *p != '\0'; p++)
    words += *p != ' ' && (p == text || p[-1] == ' ');
  return words <= 2;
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
  if (adi_row_is_blank_text (text, end - text))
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
}
