#include "csv-cell.h"

#include <string.h>

/* Text that already has apostrophes before the sign gets one more, so that none is lost on the
 * way back. */
static gboolean
needs_apostrophe (const char *text)
{
  return strspn (text + strspn (text, "'"), "=+-@\t\r") > 0;
}

static void
append_text (GString *csv, const char *text)
{
  if (needs_apostrophe (text))
    g_string_append_c (csv, '\'');
  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *p);
  }
}

void
adi_csv_append_quoted_cell (GString *csv, const char *text)
{
  g_string_append_c (csv, '"');
  append_text (csv, text);
  g_string_append_c (csv, '"');
}

void
adi_csv_append_cell (GString *csv, const char *text)
{
  /* A spreadsheet may split at semicolons and tabs as well, and may trim unquoted spaces. */
  if (strpbrk (text, ",;\"\t\r\n") != NULL || *text == ' ')
    adi_csv_append_quoted_cell (csv, text);
  else
    append_text (csv, text);
}

void
adi_csv_append_row (GString *csv, const char *const *cells)
{
  for (guint i = 0; cells[i] != NULL; i++) {
    if (i > 0)
      g_string_append_c (csv, ',');
    adi_csv_append_cell (csv, cells[i]);
  }
  g_string_append_c (csv, '\n');
}
