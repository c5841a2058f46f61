#pragma once

#include <glib.h>

/* Without it at the start of a file, Excel does not read CSV as UTF-8. */
#define ADI_CSV_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Appends one field, quoted where needed. Text that a spreadsheet would run as a formula gets an
 * apostrophe in front, which the list importer takes off again. */
void adi_csv_append_cell (GString *csv, const char *text);
void adi_csv_append_quoted_cell (GString *csv, const char *text);

/* Appends the NULL-terminated @cells, with commas between them and a newline after them. */
void adi_csv_append_row (GString *csv, const char *const *cells);
