#pragma once

#include "progress.h"

#define ADI_BACKUP_SUFFIX "adivina"
#define ADI_MAX_BACKUP_BYTES ((goffset) 256 * 1000 * 1000)

/* The progress and the teacher's lists, in memory. Errors are in ADI_PROGRESS_ERROR. */
typedef struct _AdiBackup AdiBackup;

/* Writes everything to one file, atomically. */
gboolean adi_backup_save (AdiProgress *progress, const char *path, GError **error);

/* Reads a file and checks all of it. It changes nothing, and may run in any thread. */
AdiBackup *adi_backup_load (const char *path, GError **error);
void adi_backup_free (AdiBackup *backup);

guint adi_backup_count_players (AdiBackup *backup);
guint adi_backup_count_lists (AdiBackup *backup);

/* Replaces all the progress, and adds the lists to those that are here. On failure, nothing has
 * changed. */
gboolean adi_backup_restore (AdiBackup *backup, AdiProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiBackup, adi_backup_free)
