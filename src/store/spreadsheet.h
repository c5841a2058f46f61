#pragma once

#include "word-list.h"

/* Files for a spreadsheet: CSV, and workbooks. */

/* Without it at the start of a file, Excel does not read CSV as UTF-8. */
#define ADI_CSV_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Appends one field, quoted where needed. Text that a spreadsheet would run as a formula gets an
 * apostrophe in front, which the list importer takes off again. */
void adi_csv_append_cell (GString *csv, const char *text);

/* The same for text that is pasted, where a comma parts nothing. */
void adi_clipboard_append_cell (GString *lines, const char *text);

/* Appends the NULL-terminated @cells, with commas between them and a newline after them. */
void adi_csv_append_row (GString *csv, const char *const *cells);

/* The list as CSV for a spreadsheet, with headings and levels in the word @language.
 * Importing it gives the same words, clues, levels and pictures. */
GBytes *adi_list_export_csv (const AdiWordList *words, const char *language);

/* An .xlsx file, written cell by cell and row by row. It needs HAVE_WORKBOOKS. */
typedef struct _AdiWorkbook AdiWorkbook;

AdiWorkbook *adi_workbook_new (const char *path);

/* The first row of a sheet is its heading. That and the first column stay in view. */
void adi_workbook_add_sheet (AdiWorkbook *book, const char *name);
void adi_workbook_end_row (AdiWorkbook *book);

/* Text stays text, whatever it looks like. NULL leaves the cell empty. */
void adi_workbook_add_text (AdiWorkbook *book, const char *text);
void adi_workbook_add_number (AdiWorkbook *book, double number);
void adi_workbook_add_day (AdiWorkbook *book, gint64 unix_time);

/* Frees it, and saves it as adi_file_save_whole() does. */
gboolean adi_workbook_save (AdiWorkbook *finished, GError **error);
