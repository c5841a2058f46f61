#pragma once

#include "import-result.h"

#include <gtk/gtk.h>

/* A source as a table, with a menu of roles above each column. It asks for another role through
 * the action `preview.role` (column, role). */
#define ADI_TYPE_SOURCE_TABLE (adi_source_table_get_type ())
G_DECLARE_FINAL_TYPE (AdiSourceTable, adi_source_table, ADI, SOURCE_TABLE, GtkBox)

/* @import may be NULL. A grid as long as the last one keeps the scrolling and the focus. */
void adi_source_table_show (AdiSourceTable *self, AdiImport *import);

void adi_source_table_scroll_to (AdiSourceTable *self, guint index);

/* Takes what is typed into a row that is being mended. */
void adi_source_table_commit (AdiSourceTable *self);
