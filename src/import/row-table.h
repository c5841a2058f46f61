#pragma once

#include "import-result.h"
#include "row.h"

/* Finds the title, the header and the columns among rows of cells, and makes entries of the rest.
 * Text files and workbooks share it, so that a workbook reads as its CSV does. */
typedef struct _AdiRowTable AdiRowTable;

/* @separator split the cells of a text file, and is 0 for a sheet. */
AdiRowTable *adi_row_table_new (AdiImport *import, char separator);
void adi_row_table_free (AdiRowTable *table);

gboolean adi_row_table_add (AdiRowTable *table, const AdiRow *row, GError **error);

/* Whether every row so far was blank. */
gboolean adi_row_table_is_empty (const AdiRowTable *table);

/* Reads the rows that were held back in search of a header. */
gboolean adi_row_table_finish (AdiRowTable *table, GError **error);

/* Known once the table is finished. */
gboolean adi_row_table_has_header (const AdiRowTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRowTable, adi_row_table_free)
