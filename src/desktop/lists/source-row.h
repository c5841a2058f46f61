#pragma once

#include "import-result.h"

#include <gtk/gtk.h>

/* One row of a source: whether it is kept, its cells, and why it is left out. It asks for changes
 * through the actions `preview.keep` (index, keep) and `preview.mend` (index, cells). */
#define ADI_TYPE_SOURCE_ROW (adi_source_row_get_type ())
G_DECLARE_FINAL_TYPE (AdiSourceRow, adi_source_row, ADI, SOURCE_ROW, GtkBox)

/* Shows the row at @index in @columns, an array of guint. It keeps a reference to both. */
void adi_source_row_show (AdiSourceRow *self, AdiImport *import, GArray *columns, guint index);

/* Turns its cells into fields. */
void adi_source_row_begin_mending (AdiSourceRow *self);

/* Takes what was typed into them, if anything was. */
void adi_source_row_commit (AdiSourceRow *self);
