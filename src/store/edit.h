#pragma once

#include "database.h"
#include "groups-error.h"
#include "undo.h"

/* How the teacher's changes are written: at once, whole or not at all. */

#define ADI_EDIT_DONE (-1)

/* Runs inside a transaction. Returns ADI_EDIT_DONE or, having written nothing, an AdiGroupsError.
 */
typedef int (*AdiEditFunc) (AdiDatabase *database, gconstpointer data);

gboolean adi_edit_run (AdiProgress *progress, AdiEditFunc edit, gconstpointer data, GError **error);

/* The same, with the way back. NULL on failure. */
AdiUndo *adi_edit_run_with_undo (AdiProgress *progress, AdiEditFunc edit, gconstpointer data,
                                 GError **error);

/* The same for deleting children's data: once the way back is given up, no trace stays in the file.
 */
AdiUndo *adi_edit_delete (AdiProgress *progress, AdiEditFunc edit, gconstpointer data,
                          GError **error);

/* Sets @error and returns FALSE. */
gboolean adi_edit_refuse (GError **error, AdiGroupsError code);
