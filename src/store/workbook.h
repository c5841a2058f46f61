#pragma once

#include <glib.h>

/* An .xlsx file, written cell by cell and row by row. It needs HAVE_WORKBOOKS. */
typedef struct _AdiWorkbook AdiWorkbook;

AdiWorkbook *adi_workbook_new (void);

/* The first row of a sheet is its heading. That and the first column stay in view. */
void adi_workbook_add_sheet (AdiWorkbook *book, const char *name);
void adi_workbook_end_row (AdiWorkbook *book);

/* Text stays text, whatever it looks like. NULL leaves the cell empty. */
void adi_workbook_add_text (AdiWorkbook *book, const char *text);
void adi_workbook_add_number (AdiWorkbook *book, double number);
void adi_workbook_add_day (AdiWorkbook *book, gint64 unix_time);

/* Frees @book, and saves it as adi_whole_file_save() does. */
gboolean adi_workbook_save (AdiWorkbook *book, const char *path, GError **error);
