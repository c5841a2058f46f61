#pragma once

#include "database.h"
#include "groups-error.h"
#include "progress.h"

/* How the teacher's changes are written: at once, whole or not at all. */

#define ADI_EDIT_DONE (-1)

/* Runs inside a transaction. Returns ADI_EDIT_DONE, or an AdiGroupsError, which takes back whatever
 * it wrote. */
typedef int (*AdiEditFunc) (AdiDatabase *database, gconstpointer data);

gboolean adi_edit_run (AdiProgress *progress, AdiEditFunc func, gconstpointer data, GError **error);

/* Sets @error and returns FALSE. */
gboolean adi_edit_refuse (GError **error, AdiGroupsError code);
