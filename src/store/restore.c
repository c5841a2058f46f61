#include "backup-private.h"
#include "catalog.h"
#include "merge.h"
#include "player.h"
#include "progress-file.h"
#include "progress-private.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#define COUNT_PLAYERS "SELECT count (*) FROM players WHERE id > 0"
#define COUNT_ROUNDS "SELECT sum (played) FROM totals"

typedef struct {
  AdiBackup *backup;
  AdiProgress *progress;
  AdiRestoreKind kind;
  AdiRestored *outcome;
  gboolean too_many_players;
} Restore;

void
adi_restored_free (AdiRestored *restored)
{
  g_free (restored->copy_path);
  g_free (restored);
}

static void
free_restore (gpointer data)
{
  Restore *restore = data;

  g_clear_pointer (&restore->outcome, adi_restored_free);
  adi_backup_free (restore->backup);
  g_object_unref (restore->progress);
  g_free (restore);
}

/* Adds a list unless it is here already, and notes its id in @added. One that was edited since
 * the backup stays, and the backup's is added beside it. */
static gboolean
add_list (const char *wanted_id, const char *contents, GPtrArray *added)
{
  g_autoptr (GBytes) bytes = g_bytes_new (contents, strlen (contents));
  g_autoptr (GString) id = g_string_new (wanted_id);
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiListInfo) info = adi_list_file_parse (bytes, words, NULL);
  /* An older version may have written the same list in another way. */
  g_autoptr (GBytes) wanted = info != NULL ? adi_list_file_format (info, words, NULL) : NULL;

  for (;; g_string_append_c (id, '+')) {
    g_autoptr (GError) error = NULL;
    g_autofree char *present = adi_backup_format_list (id->str, &error);
    g_autoptr (GBytes) here = present != NULL ? g_bytes_new (present, strlen (present)) : NULL;

    if (here != NULL && wanted != NULL && g_bytes_equal (here, wanted))
      return TRUE;
    if (g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_NOT_FOUND))
      break;
  }
  if (!adi_catalog_restore (id->str, bytes, NULL))
    return FALSE;
  g_ptr_array_add (added, g_strdup (id->str));
  return TRUE;
}

static gboolean
add_lists (AdiBackup *backup, GPtrArray *added)
{
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, ADI_SELECT_LISTS, "");

  while (adi_rows_next (rows))
    if (!add_list (adi_rows_get_text (rows, 0) ?: "", adi_rows_get_text (rows, 1), added))
      return FALSE;
  return TRUE;
}

/* Writes a backup of the store beside it, and returns its path. */
static char *
keep_copy (AdiDatabase *store)
{
  g_autoptr (AdiBackup) copy = adi_backup_new (store);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *folder =
      g_path_get_dirname (sqlite3_db_filename (adi_database_get_handle (store), "main"));

  for (guint number = 1;; number++) {
    g_autofree char *path =
        g_strdup_printf ("%s/replaced-%s-%u." ADI_BACKUP_SUFFIX, folder, day, number);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return adi_progress_file_save (copy->database, path, NULL) ? g_steal_pointer (&path) : NULL;
  }
}

static void
bring_in (Restore *restore, AdiDatabase *store)
{
  AdiRestored *outcome = restore->outcome;
  gint64 players;
  gint64 rounds;

  if (restore->kind == ADI_RESTORE_REPLACE) {
    outcome->copy_path = keep_copy (store);
    if (outcome->copy_path == NULL)
      adi_database_fail (store, SQLITE_FULL);
    adi_schema_empty (store);
  }
  players = adi_database_get_number (store, COUNT_PLAYERS, "");
  rounds = adi_database_get_number (store, COUNT_ROUNDS, "");
  adi_merge_stores (store, restore->backup->database);
  outcome->new_players = adi_database_get_number (store, COUNT_PLAYERS, "") - players;
  outcome->new_rounds = adi_database_get_number (store, COUNT_ROUNDS, "") - rounds;
  restore->too_many_players = players + outcome->new_players > ADI_MAX_STORED_PLAYERS;
  if (restore->too_many_players)
    adi_database_fail (store, SQLITE_ABORT);
}

static gboolean
restore_in_thread (AdiDatabase *store, gpointer data)
{
  Restore *restore = data;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_free);

  if (add_lists (restore->backup, added) && adi_database_begin (store)) {
    bring_in (restore, store);
    restore->outcome->new_lists = added->len;
    if (adi_database_end (store))
      return TRUE;
  }
  for (guint i = 0; i < added->len; i++)
    g_bytes_unref (adi_catalog_delete (added->pdata[i], NULL));
  if (restore->outcome->copy_path != NULL)
    g_unlink (restore->outcome->copy_path);
  return FALSE;
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Restore *restore = g_task_get_task_data (task);
  GError *error = NULL;

  if (adi_progress_work_finish (result, NULL)) {
    adi_progress_emit_players_changed (restore->progress);
    adi_progress_emit_rounds_changed (restore->progress);
    g_task_return_pointer (task, g_steal_pointer (&restore->outcome),
                           (GDestroyNotify) adi_restored_free);
    return;
  }
  adi_progress_refuse (&error, restore->too_many_players ? ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS
                                                         : ADI_PROGRESS_ERROR_NOT_SAVED);
  g_task_return_error (task, error);
}

void
adi_backup_restore_async (AdiBackup *backup, AdiProgress *progress, AdiRestoreKind kind,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);
  Restore *restore = g_new (Restore, 1);

  *restore = (Restore){ backup, g_object_ref (progress), kind, g_new0 (AdiRestored, 1), FALSE };
  g_task_set_task_data (task, restore, free_restore);
  adi_progress_work_async (progress, restore_in_thread, restore, on_restored, task);
}

AdiRestored *
adi_backup_restore_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
