#include "backup-private.h"
#include "catalog.h"
#include "letters.h"
#include "player.h"
#include "progress-file.h"
#include "progress-private.h"
#include "salvage.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* More than the fullest list takes. */
#define MAX_VALUE_BYTES (100 * 1000 * 1000)

#define CREATE_LISTS "CREATE TABLE lists (id TEXT PRIMARY KEY NOT NULL, contents TEXT NOT NULL)"
#define INSERT_LIST "INSERT INTO lists VALUES (?, ?)"

AdiBackup *
adi_backup_new (AdiDatabase *store)
{
  AdiBackup *backup = g_new (AdiBackup, 1);

  backup->database = adi_salvage (store, NULL);
  /* An open class belongs to this computer, and holds its pupils' keys. */
  adi_database_run_script (backup->database, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                                             "DELETE FROM classes;" CREATE_LISTS);
  return backup;
}

void
adi_backup_free (AdiBackup *backup)
{
  g_clear_pointer (&backup->database, adi_database_free);
  g_free (backup);
}

char *
adi_backup_format_list (const char *id, GError **error)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (id, &info, error);
  g_autoptr (GBytes) contents = words != NULL ? adi_list_file_format (info, words, error) : NULL;

  if (contents == NULL)
    return NULL;
  return g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

static gboolean
open_file (AdiDatabase *file, const char *path, GError **error)
{
  GStatBuf status;
  gint64 id;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) ||
      !adi_progress_file_open_as_it_stands (file, path))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_NOT_READ);
  if (status.st_size > ADI_MAX_BACKUP_BYTES)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_TOO_BIG);
  /* A view in the place of a table could give rows without end. */
  sqlite3_db_config (adi_database_get_handle (file), SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
  sqlite3_limit (adi_database_get_handle (file), SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);

  id = adi_database_get_number (file, "PRAGMA application_id", "");
  if (adi_database_take_failure (file) == SQLITE_CORRUPT)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  if (id != ADI_PROGRESS_APPLICATION_ID)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_A_BACKUP);
  if (adi_database_get_number (file, "PRAGMA user_version", "") > ADI_PROGRESS_VERSION)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_NEWER);
  /* A file cut short inside its last page would be read as if it ended in zeros. */
  if (status.st_size != adi_database_get_number (file, "PRAGMA page_count", "") *
                            adi_database_get_number (file, "PRAGMA page_size", ""))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  return TRUE;
}

static gboolean
is_sound (AdiDatabase *file)
{
  g_autoptr (AdiRows) verdict = adi_database_query (file, "PRAGMA integrity_check (1)", "");

  return adi_rows_next (verdict) && g_strcmp0 (adi_rows_get_text (verdict, 0), "ok") == 0;
}

static gboolean
is_within_limits (AdiBackup *backup)
{
  return adi_backup_count_players (backup) <= ADI_MAX_STORED_PLAYERS &&
         adi_database_get_number (
             backup->database,
             "SELECT EXISTS (SELECT * FROM players WHERE id = 0)"
             " AND NOT EXISTS (SELECT * FROM players WHERE id < 0 OR length (name) > ?)"
             " AND NOT EXISTS (SELECT * FROM words WHERE length (word) > ? OR length (clue) > ?)",
             "iii", ADI_MAX_NAME_CHARS, ADI_MAX_WORD_CHARS, ADI_MAX_CLUE_CHARS);
}

static gboolean
are_lists_readable (AdiBackup *backup)
{
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, ADI_SELECT_LISTS, "");

  while (adi_rows_next (rows)) {
    char *text = adi_rows_dup_text (rows, 1);
    g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));
    g_autoptr (AdiWordList) words = adi_word_list_new ();
    g_autoptr (AdiListInfo) info = adi_list_file_parse (contents, words, NULL);

    if (info == NULL)
      return FALSE;
  }
  return TRUE;
}

static AdiBackup *
load (const char *path, GError **error)
{
  g_autoptr (AdiDatabase) file = adi_database_new ();
  g_autoptr (AdiBackup) backup = g_new0 (AdiBackup, 1);

  if (!open_file (file, path, error))
    return NULL;
  if (is_sound (file) && (backup->database = adi_salvage_whole (file)) != NULL) {
    adi_database_run_script (backup->database, CREATE_LISTS);
    adi_database_copy_rows (backup->database, INSERT_LIST, file, ADI_SELECT_LISTS, FALSE);
    if (adi_database_take_failure (file) == SQLITE_OK &&
        adi_database_take_failure (backup->database) == SQLITE_OK && is_within_limits (backup) &&
        are_lists_readable (backup))
      return g_steal_pointer (&backup);
  }
  adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  return NULL;
}

guint
adi_backup_count_players (AdiBackup *backup)
{
  return adi_database_get_number (backup->database, "SELECT count (*) FROM players WHERE id > 0",
                                  "");
}

guint
adi_backup_count_lists (AdiBackup *backup)
{
  return adi_database_get_number (backup->database, "SELECT count (*) FROM lists", "");
}

static void
load_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  AdiBackup *backup = load (path, &error);

  if (backup != NULL)
    g_task_return_pointer (task, backup, (GDestroyNotify) adi_backup_free);
  else
    g_task_return_error (task, error);
}

void
adi_backup_load_async (const char *path, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

AdiBackup *
adi_backup_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct {
  AdiDatabase *snapshot; /* With no file if the store could not be read. */
  char *path;
  AdiProgress *progress;
  gboolean met_damage;
} Save;

static void
free_save (gpointer data)
{
  Save *save = data;

  adi_database_free (save->snapshot);
  g_object_unref (save->progress);
  g_free (save->path);
  g_free (save);
}

static gboolean
is_too_big (AdiBackup *backup)
{
  return adi_database_get_number (backup->database, "PRAGMA page_count", "") *
             adi_database_get_number (backup->database, "PRAGMA page_size", "") >
         ADI_MAX_BACKUP_BYTES;
}

/* Returns the names of the files that it leaves out. */
static GStrv
add_lists (AdiBackup *backup)
{
  g_autoptr (GPtrArray) lists = adi_catalog_list ();
  g_autoptr (GPtrArray) unreadable = adi_catalog_list_unreadable ();
  g_autoptr (GStrvBuilder) left_out = g_strv_builder_new ();

  for (guint i = 0; i < unreadable->len; i++) {
    g_autofree char *name =
        g_path_get_basename (((AdiUnreadableList *) unreadable->pdata[i])->path);

    g_strv_builder_add (left_out, name);
  }
  for (guint i = 0; i < lists->len && !is_too_big (backup); i++) {
    const AdiListInfo *info = lists->pdata[i];
    g_autofree char *contents = info->built_in ? NULL : adi_backup_format_list (info->id, NULL);

    if (!info->built_in && !(contents != NULL && adi_database_run (backup->database, INSERT_LIST,
                                                                   "ss", info->id, contents)))
      g_strv_builder_add (left_out, info->title);
  }
  return g_strv_builder_end (left_out);
}

static GStrv
write_backup (Save *save, GError **error)
{
  g_autoptr (AdiBackup) backup = NULL;
  g_auto (GStrv) left_out = NULL;
  AdiProgressError code = ADI_PROGRESS_ERROR_NOT_READ;

  if (adi_database_get_handle (save->snapshot) != NULL) {
    save->met_damage = !is_sound (save->snapshot);
    backup = adi_backup_new (save->snapshot);
    adi_database_disconnect (save->snapshot);
    left_out = add_lists (backup);
    if (is_too_big (backup) || !is_within_limits (backup))
      code = ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP;
    else if (adi_progress_file_save (backup->database, save->path, NULL))
      return g_steal_pointer (&left_out);
    else
      code = ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN;
  }
  adi_progress_refuse (error, code);
  return NULL;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer save, GCancellable *cancellable)
{
  GError *error = NULL;
  GStrv left_out = write_backup (save, &error);

  if (left_out != NULL)
    g_task_return_pointer (task, left_out, (GDestroyNotify) g_strfreev);
  else
    g_task_return_error (task, error);
}

static Save *
new_save (AdiProgress *progress, const char *path)
{
  Save *save = g_new (Save, 1);

  *save = (Save){ adi_database_new (), g_strdup (path), g_object_ref (progress), FALSE };
  adi_database_connect_to_memory (save->snapshot);
  if (!adi_progress_is_readable (progress) ||
      !adi_database_copy (save->snapshot, adi_progress_get_database (progress)))
    adi_database_disconnect (save->snapshot);
  return save;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Save *save = g_task_get_task_data (task);
  GError *error = NULL;
  GStrv left_out = g_task_propagate_pointer (G_TASK (result), &error);

  /* The backup has what could be read. The store gets the same, and tells the user. */
  if (save->met_damage)
    adi_progress_rescue (save->progress);
  if (left_out != NULL)
    g_task_return_pointer (task, left_out, (GDestroyNotify) g_strfreev);
  else
    g_task_return_error (task, error);
}

void
adi_backup_save_async (AdiProgress *progress, const char *path, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);
  g_autoptr (GTask) writing = g_task_new (NULL, NULL, on_saved, task);
  Save *save = new_save (progress, path);

  g_task_set_task_data (task, save, free_save);
  g_task_set_task_data (writing, save, NULL);
  g_task_run_in_thread (writing, save_in_thread);
}

GStrv
adi_backup_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
