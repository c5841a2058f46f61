#pragma once

#include "progress.h"

/* Writes @group's gradebook as an .xlsx workbook, with a sheet for its tasks, its spelling rules,
 * its misspelt words, the path and the games. It needs HAVE_WORKBOOKS. */
gboolean adi_gradebook_sheets_save (AdiProgress *progress, gint64 group, const char *path,
                                    GError **error);
