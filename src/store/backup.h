#pragma once

#include "progress.h"

#define ADI_BACKUP_SUFFIX "adivina"
#define ADI_MAX_BACKUP_BYTES ((goffset) 256 * 1000 * 1000)

/* The progress and the teacher's lists, in memory. The work of each call here is done in a thread.
 * Errors are in ADI_PROGRESS_ERROR. */
typedef struct _AdiBackup AdiBackup;

/* Writes everything to one file, atomically, with what the store has not been able to save. It
 * never writes a file that could not be restored. */
void adi_backup_save_async (AdiProgress *progress, const char *path, GAsyncReadyCallback callback,
                            gpointer user_data);
/* The names of the lists' files that could not be read and are left out, or NULL on failure. */
GStrv adi_backup_save_finish (GAsyncResult *result, GError **error);

/* Reads a file and checks all of it. It changes nothing. */
void adi_backup_load_async (const char *path, GAsyncReadyCallback callback, gpointer user_data);
AdiBackup *adi_backup_load_finish (GAsyncResult *result, GError **error);
void adi_backup_free (AdiBackup *backup);

guint adi_backup_count_players (AdiBackup *backup);
guint adi_backup_count_lists (AdiBackup *backup);

typedef enum {
  ADI_RESTORE_MERGE,   /* Adds what is not here yet. */
  ADI_RESTORE_REPLACE, /* Puts the backup's progress in place of this, of which it keeps a copy. */
} AdiRestoreKind;

typedef struct {
  guint new_players;
  guint new_rounds;
  guint new_lists;
  char *copy_path; /* After replacing: a backup of the progress that was here. Else NULL. */
} AdiRestored;

void adi_restored_free (AdiRestored *restored);

/* Takes @backup over. Either way, its lists are added to those that are here. On failure, nothing
 * has changed. */
void adi_backup_restore_async (AdiBackup *backup, AdiProgress *progress, AdiRestoreKind kind,
                               GAsyncReadyCallback callback, gpointer user_data);
AdiRestored *adi_backup_restore_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiBackup, adi_backup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRestored, adi_restored_free)
