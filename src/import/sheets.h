#pragma once

#include "import-result.h"
#include "row.h"

/* Picks the sheet of a workbook that holds the list, since a cover or notes may come before it:
 * the first with a header, else the first with two words, else the first with anything. */
typedef struct _AdiSheets AdiSheets;

AdiSheets *adi_sheets_new (void);
void adi_sheets_free (AdiSheets *sheets);

/* Starts a sheet, whose @name may be NULL. Returns FALSE when enough of them have been read. */
gboolean adi_sheets_begin (AdiSheets *sheets, const char *name);
gboolean adi_sheets_add (AdiSheets *sheets, const AdiRow *row, GError **error);
gboolean adi_sheets_end (AdiSheets *sheets, GError **error);

/* Replaces the contents of @import with the chosen sheet. */
gboolean adi_sheets_finish (AdiSheets *sheets, AdiImport *import, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiSheets, adi_sheets_free)
