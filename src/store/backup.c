#include "backup.h"

#include "catalog.h"
#include "letters.h"
#include "players.h"
#include "progress-file.h"
#include "progress-private.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* More than the fullest list takes. */
#define MAX_VALUE_BYTES (100 * 1000 * 1000)

struct _AdiBackup {
  AdiDatabase *database;
};

typedef struct {
  const char *select;
  const char *insert;
} Table;

/* Each table comes after those that it refers to. */
static const Table progress_tables[] = {
  { "SELECT * FROM players", "INSERT INTO players VALUES (?, ?, ?, ?, ?)" },
  { "SELECT * FROM matches", "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM seats", "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM rounds", "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM totals", "INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM results", "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM words", "INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)" },
  { "SELECT * FROM decks", "INSERT INTO decks VALUES (?, ?, ?, ?)" },
};

static const Table lists_table = { "SELECT * FROM lists", "INSERT INTO lists VALUES (?, ?)" };

static AdiBackup *
new_backup (void)
{
  AdiBackup *backup = g_new (AdiBackup, 1);

  backup->database = adi_database_new ();
  adi_database_connect (backup->database, ":memory:", SQLITE_OPEN_READWRITE);
  adi_progress_file_create_tables (backup->database);
  adi_database_run_script (
      backup->database, "CREATE TABLE lists (id TEXT PRIMARY KEY NOT NULL, contents TEXT NOT NULL);"
                        "PRAGMA foreign_keys = ON");
  return backup;
}

void
adi_backup_free (AdiBackup *backup)
{
  adi_database_free (backup->database);
  g_free (backup);
}

/* Only rows cross over, so a file's own triggers and indexes never reach the store. */
static void
replace_progress (AdiDatabase *to, gpointer from)
{
  adi_database_run (to, "DELETE FROM players", "");
  for (guint i = 0; i < G_N_ELEMENTS (progress_tables); i++)
    adi_database_copy_rows (to, progress_tables[i].insert, from, progress_tables[i].select);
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

static gboolean
fill (AdiBackup *backup, AdiProgress *progress)
{
  g_autoptr (GPtrArray) lists = adi_catalog_list ();
  g_autoptr (AdiRows) snapshot = NULL;
  AdiDatabase *live;

  adi_progress_write (progress);
  live = adi_progress_get_database (progress);
  /* While a query is open, the others see the store as it was when that one began. */
  snapshot = adi_database_query (live, "SELECT id FROM players", "");
  adi_rows_next (snapshot);
  adi_database_begin (backup->database);
  replace_progress (backup->database, live);
  for (guint i = 0; i < lists->len; i++) {
    const AdiListInfo *info = lists->pdata[i];
    g_autofree char *contents = info->built_in ? NULL : format_list (info->id, NULL);

    if (contents != NULL)
      adi_database_run (backup->database, lists_table.insert, "ss", info->id, contents);
  }
  return adi_database_end (backup->database);
}

gboolean
adi_backup_save (AdiProgress *progress, const char *path, GError **error)
{
  g_autoptr (AdiBackup) backup = new_backup ();
  sqlite3_int64 size = 0;
  unsigned char *bytes;
  gboolean written;

  if (!fill (backup, progress))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_READ);
  bytes = sqlite3_serialize (adi_database_get_handle (backup->database), "main", &size, 0);
  written = bytes != NULL &&
            g_file_set_contents_full (path, (const char *) bytes, size,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      0600, NULL);
  sqlite3_free (bytes);
  return written || adi_progress_refuse (error, ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN);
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
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, lists_table.select, "");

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
  g_autoptr (AdiBackup) backup = new_backup ();

  if (!open_file (file, path, error))
    return NULL;
  if (is_sound (file) && adi_database_begin (backup->database)) {
    replace_progress (backup->database, file);
    adi_database_copy_rows (backup->database, lists_table.insert, file, lists_table.select);
    if (adi_database_end (backup->database) && is_within_limits (backup) &&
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
  g_autoptr (AdiRows) rows = adi_database_query (backup->database, lists_table.select, "");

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
      adi_progress_write_now (progress, replace_progress, backup->database, TRUE, error)) {
    adi_progress_emit_players_changed (progress);
    adi_progress_emit_rounds_changed (progress);
    return TRUE;
  }
  for (guint i = 0; i < added->len; i++)
    g_bytes_unref (adi_catalog_delete (added->pdata[i], NULL));
  return FALSE;
}
