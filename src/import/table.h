#pragma once

#include "import-result.h"
#include "row.h"

/* Finds the title, the header and the columns among rows of cells, and makes entries of the rest.
 * Text files and workbooks share it, so that a workbook reads as its CSV does. */
typedef struct _AdiTable AdiTable;

/* @separator split the cells of a text file, and is 0 for a sheet. */
AdiTable *adi_table_new (AdiImport *import, char separator);
void adi_table_free (AdiTable *table);

gboolean adi_table_add (AdiTable *table, const AdiRow *row, GError **error);

/* Whether every row so far was blank. */
gboolean adi_table_is_empty (const AdiTable *table);

/* Reads the rows that were held back in search of a header. */
gboolean adi_table_finish (AdiTable *table, GError **error);

/* Known once the table is finished. */
gboolean adi_table_has_header (const AdiTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiTable, adi_table_free)
