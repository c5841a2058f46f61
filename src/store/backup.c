#include "backup.h"

#include "catalog.h"
#include "letters.h"
#include "merge.h"
#include "players.h"
#include "progress-file.h"
#include "progress-private.h"
#include "salvage.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* More than the fullest list takes. */
#define MAX_VALUE_BYTES (100 * 1000 * 1000)

#define CREATE_LISTS "CREATE TABLE lists (id TEXT PRIMARY KEY NOT NULL, contents TEXT NOT NULL)"
#define SELECT_LISTS "SELECT id, contents FROM lists"
#define INSERT_LIST "INSERT INTO lists VALUES (?, ?)"

struct _AdiBackup {
  AdiDatabase *database;
};

void
adi_backup_free (AdiBackup *backup)
{
  g_clear_pointer (&backup->database, adi_database_free);
  g_free (backup);
}

static void
replace_progress (AdiDatabase *to, gpointer from)
{
  adi_database_run_script (
      to, "DELETE FROM groups; INSERT INTO groups (id, name) VALUES (0, '');"
          "INSERT INTO players (id, name, name_key, avatar, seen_at) VALUES (0, '', '', 0, 0)");
  adi_merge_stores (to, from);
}

/* The teacher's list @id in its stored format. */
static char *
format_list (const char *id, GError **error)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (id, &info, error);
  g_autoptr (GBytes) contents = words != NULL ? adi_list_file_format (info, words, error) : NULL;

  if (contents == NULL)
    return NULL;
  return g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

gboolean
adi_backup_save (AdiProgress *progress, const char *path, GError **error)
{
  g_autoptr (GPtrArray) lists = adi_catalog_list ();
  g_autoptr (AdiDatabase) copy = adi_salvage_whole (adi_progress_get_database (progress));

  if (copy == NULL || !adi_progress_is_readable (progress))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_READ);
  adi_database_run_script (copy, CREATE_LISTS);
  for (guint i = 0; i < lists->len; i++) {
    const AdiListInfo *info = lists->pdata[i];
    g_autofree char *contents = info->built_in ? NULL : format_list (info->id, NULL);

    if (contents != NULL)
      adi_database_run (copy, INSERT_LIST, "ss", info->id, contents);
  }
  return adi_progress_file_save (copy, path, NULL) ||
         adi_progress_refuse (error, ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN);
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
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, SELECT_LISTS, "");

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

AdiBackup *
adi_backup_load (const char *path, GError **error)
{
  g_autoptr (AdiDatabase) file = adi_database_new ();
  g_autoptr (AdiBackup) backup = g_new0 (AdiBackup, 1);

  if (!open_file (file, path, error))
    return NULL;
  if (is_sound (file) && (backup->database = adi_salvage_whole (file)) != NULL) {
    adi_database_run_script (backup->database, CREATE_LISTS);
    adi_database_copy_rows (backup->database, INSERT_LIST, file, SELECT_LISTS, FALSE);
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

/* Adds a list unless it is here already, and notes its id in @added. One that was edited since
 * the backup stays, and the backup's is added beside it. */
static gboolean
add_list (const char *wanted_id, const char *contents, GPtrArray *added)
{
  g_autoptr (GBytes) bytes = g_bytes_new (contents, strlen (contents));
  g_autoptr (GString) id = g_string_new (wanted_id);

  for (;; g_string_append_c (id, '+')) {
    g_autoptr (GError) error = NULL;
    g_autofree char *present = format_list (id->str, &error);

    if (g_strcmp0 (present, contents) == 0)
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
add_lists (AdiBackup *backup, GPtrArray *added, GError **error)
{
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, SELECT_LISTS, "");

  while (adi_rows_next (rows)) {
    g_autofree char *id = adi_rows_dup_text (rows, 0);

    if (!add_list (id, adi_rows_get_text (rows, 1), added))
      return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_SAVED);
  }
  return TRUE;
}

gboolean
adi_backup_restore (AdiBackup *backup, AdiProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_free);

  if (add_lists (backup, added, error) &&
      adi_progress_write_now (progress, replace_progress, backup->database, error)) {
    adi_progress_emit_players_changed (progress);
    adi_progress_emit_rounds_changed (progress);
    return TRUE;
  }
  for (guint i = 0; i < added->len; i++)
    g_bytes_unref (adi_catalog_delete (added->pdata[i], NULL));
  return FALSE;
}
