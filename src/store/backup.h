#pragma once

#include "players.h"
#include "progress.h"

#define ADI_BACKUP_SUFFIX "adivina"
#define ADI_MAX_BACKUP_BYTES ((goffset) 256 * 1000 * 1000)

/* The progress and the teacher's lists, in memory. The work of each call here is done in a thread.
 * Errors are in ADI_PROGRESS_ERROR. */
typedef struct _AdiBackup AdiBackup;

typedef struct {
  char *path;     /* Where the backup went. */
  char *spared;   /* The file that was asked for, if it has something that the backup lacks. */
  GStrv left_out; /* The names of the lists' files that could not be read. */
} AdiSaved;

void adi_saved_free (AdiSaved *saved);

/* Writes one file, whole or not at all, with what the store has not been able to save. It has
 * everything, or else what one @group needs to play elsewhere. It never writes a file that could
 * not be restored, nor over a fuller backup. An error may be in G_FILE_ERROR too. */
void adi_backup_save_async (AdiProgress *progress, gint64 group, const char *path,
                            GAsyncReadyCallback callback, gpointer user_data);
AdiSaved *adi_backup_save_finish (GAsyncResult *result, GError **error);

/* Reads a file and checks all of it. It changes nothing. */
void adi_backup_load_async (const char *path, GAsyncReadyCallback callback, gpointer user_data);
AdiBackup *adi_backup_load_finish (GAsyncResult *result, GError **error);
void adi_backup_free (AdiBackup *backup);

guint adi_backup_count_groups (AdiBackup *backup);
guint adi_backup_count_players (AdiBackup *backup);
guint adi_backup_count_lists (AdiBackup *backup);

typedef enum {
  ADI_RESTORE_PREVIEW, /* Tells what merging would change, and changes nothing. */
  ADI_RESTORE_MERGE,
  ADI_RESTORE_REPLACE, /* Puts the backup's progress in place of this, of which it keeps a copy. */
} AdiRestoreKind;

/* What changed here. */
typedef struct {
  guint new_groups;
  guint new_players;
  guint new_tasks;
  guint new_rounds;
  guint new_answers;
  guint new_rows; /* Of every kind that only a deliberate deletion takes away. */
  guint new_lists;
  /* Names, between commas, or NULL for none. */
  char *edited;
  char *deleted;
  char *put_back;
  char *namesakes; /* All those who wait for the teacher's answer. */
  char *copy_path; /* After replacing: a backup of the progress that was here. Else NULL. */
} AdiRestored;

void adi_restored_free (AdiRestored *restored);

/* @backup must be left alone until the end. Its lists are added to those that are here. On failure,
 * nothing has changed. */
void adi_backup_restore_async (AdiBackup *backup, AdiProgress *progress, AdiRestoreKind kind,
                               GAsyncReadyCallback callback, gpointer user_data);
AdiRestored *adi_backup_restore_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiBackup, adi_backup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiSaved, adi_saved_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRestored, adi_restored_free)
