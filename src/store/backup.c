#include "backup-private.h"
#include "catalog.h"
#include "deletions.h"
#include "letters.h"
#include "marks.h"
#include "players.h"
#include "progress-file.h"
#include "progress-private.h"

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
  AdiBackup *backup = g_new0 (AdiBackup, 1);

  backup->database = adi_salvage (store);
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

static gint64
count_bytes (AdiDatabase *database)
{
  return adi_database_get_number (database, "PRAGMA page_count", "") *
         adi_database_get_number (database, "PRAGMA page_size", "");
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
  sqlite3_db_config (file->handle, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
  sqlite3_limit (file->handle, SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);

  id = adi_database_get_number (file, "PRAGMA application_id", "");
  if (adi_database_take_failure (file) == SQLITE_CORRUPT)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  if (id != ADI_PROGRESS_APPLICATION_ID)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_A_BACKUP);
  if (adi_schema_get_version (file) > ADI_PROGRESS_VERSION)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_NEWER);
  /* A file cut short inside its last page would be read as if it ended in zeros. */
  if (status.st_size != count_bytes (file))
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  return TRUE;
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
  if (adi_database_is_sound (file) && (backup->database = adi_salvage_whole (file)) != NULL) {
    adi_database_run_script (backup->database, CREATE_LISTS);
    /* Before format 3 changes were not counted, and what is here is taken to be the later. */
    if (adi_schema_get_version (file) < 3)
      adi_database_run_script (
          backup->database,
          "UPDATE groups SET changes = 0; UPDATE levels SET changes = 0;"
          "UPDATE players SET changes = 0, full_name_changes = 0, age_changes = 0");
    backup->is_a_store =
        !adi_database_get_number (file, "SELECT 1 FROM sqlite_schema WHERE name = 'lists'", "");
    if (!backup->is_a_store)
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
adi_backup_count_groups (AdiBackup *backup)
{
  return adi_database_get_number (backup->database, "SELECT count (*) FROM groups WHERE id != 0",
                                  "");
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
  gint64 group;
  char *path;
  AdiProgress *progress;
  gboolean met_damage;
  gboolean was_rescued;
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
  for (guint i = 0; i < lists->len && count_bytes (backup->database) <= ADI_MAX_BACKUP_BYTES; i++) {
    const AdiListInfo *info = lists->pdata[i];
    g_autofree char *contents = info->built_in ? NULL : adi_catalog_format (info->id, NULL);

    if (!info->built_in && !(contents != NULL && adi_database_run (backup->database, INSERT_LIST,
                                                                   "ss", info->id, contents)))
      g_strv_builder_add (left_out, info->title);
  }
  return g_strv_builder_end (left_out);
}

void
adi_saved_free (AdiSaved *saved)
{
  g_free (saved->path);
  g_free (saved->spared);
  g_strfreev (saved->left_out);
  g_free (saved);
}

static gboolean
has_lost_a_list (AdiDatabase *store, AdiBackup *old)
{
  g_autoptr (AdiRows) lists = adi_database_query (old->database, "SELECT id FROM lists", "");

  while (adi_rows_next (lists)) {
    const char *id = adi_rows_get_text (lists, 0) ?: "";
    g_autofree char *contents = adi_catalog_format (id, NULL);

    if (contents == NULL && !adi_deletions_has (store, "lists", id))
      return TRUE;
  }
  return FALSE;
}

/* A backup is fuller if merging it would bring something to the @whole store. What was deleted on
 * purpose would not come back, so it does not count. */
static gboolean
is_fuller (AdiBackup *old, AdiBackup *whole)
{
  g_autoptr (AdiDatabase) trial = adi_database_new ();
  g_autoptr (AdiRestored) gained = g_new0 (AdiRestored, 1);

  adi_database_connect_to_memory (trial);
  adi_database_copy (trial, whole->database);
  adi_database_run_script (trial, "PRAGMA foreign_keys = ON; BEGIN");
  adi_backup_merge (old, trial, gained);
  return !adi_database_end (trial) || gained->new_rows > 0 ||
         has_lost_a_list (whole->database, old);
}

/* A backup that is damaged or newer cannot be compared, so it stays too. */
static gboolean
must_spare (const char *path, AdiBackup *whole, gint64 group)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiBackup) old = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  old = load (path, &error);
  if (old == NULL)
    return error->code != ADI_PROGRESS_ERROR_NOT_A_BACKUP;
  if (old->is_a_store)
    return TRUE;
  /* One group's copy never takes the place of a backup of everything. */
  return (group != ADI_NO_GROUP &&
          !adi_database_get_number (old->database,
                                    "SELECT count (*) = 1 AND min (borrowed)"
                                    " FROM groups WHERE id != 0",
                                    "")) ||
         is_fuller (old, whole);
}

/* The path that was asked for, or else "copia-2.adivina" and so on. */
static char *
choose_path (const Save *save, AdiBackup *whole)
{
  const char *suffix =
      g_str_has_suffix (save->path, "." ADI_BACKUP_SUFFIX) ? "." ADI_BACKUP_SUFFIX : "";
  g_autofree char *stem = g_strndup (save->path, strlen (save->path) - strlen (suffix));
  char *path = g_strdup (save->path);

  if (!must_spare (path, whole, save->group))
    return path;
  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++) {
    g_free (path);
    path = g_strdup_printf ("%s-%u%s", stem, number, suffix);
  }
  return path;
}

/* What stays at home. The facts of the path have no word. */
static const char leave_the_past[] =
    "UPDATE players SET full_name = '', full_name_changes = 0, surnames = '',"
    " surnames_changes = 0;"
    "INSERT INTO closings SELECT id, closed_at, changes FROM tasks WHERE closed_at NOT NULL;"
    "DELETE FROM tasks WHERE closed_at NOT NULL;"
    "DELETE FROM facts WHERE word NOT NULL AND task NOT IN (SELECT id FROM tasks);"
    "DELETE FROM matches; DELETE FROM receipts;"
    "DELETE FROM words WHERE due IS NULL;"
    "UPDATE groups SET borrowed = id != 0;";
static const char leave_old_rounds[] =
    "DELETE FROM results WHERE (player, game, number, ended_at) IN (SELECT player, game, number,"
    " ended_at FROM (SELECT *, row_number () OVER (PARTITION BY player, game"
    " ORDER BY number DESC, ended_at DESC) AS age FROM results) WHERE age > ?)";

/* One group, with no more than its pupils need to go on playing on another computer. There it is
 * a borrowed group, whose copy has everything, since that is what was done away from home. */
static AdiBackup *
lend (AdiDatabase *store, gint64 group)
{
  AdiDatabase *part = adi_deletions_extract_part (store, "groups", group);

  adi_database_run_script (part, "PRAGMA foreign_keys = ON");
  adi_database_run (part, "DELETE FROM players WHERE id != 0 AND group_id != ?", "x", group);
  adi_database_run (part, "DELETE FROM groups WHERE id NOT IN (0, ?)", "x", group);
  adi_database_copy_rows (part, "INSERT INTO deletions VALUES (?, ?, ?)", store,
                          "SELECT * FROM deletions", FALSE);
  if (!adi_database_get_number (part, "SELECT max (borrowed) FROM groups", "")) {
    adi_database_run_script (part, leave_the_past);
    adi_database_run (part, leave_old_rounds, "i", ADI_RECENT_ROUNDS);
  }
  /* Free pages would still hold what was deleted. */
  if (!adi_database_run_script (part, "VACUUM"))
    adi_database_fail (store, SQLITE_ABORT);
  adi_database_run_script (part, CREATE_LISTS);
  return g_memdup2 (&(AdiBackup){ part, FALSE }, sizeof (AdiBackup));
}

static AdiSaved *
write_backup (Save *save, GError **error)
{
  g_autoptr (AdiSaved) saved = g_new0 (AdiSaved, 1);
  g_autoptr (AdiBackup) whole = NULL;
  g_autoptr (AdiBackup) part = NULL;
  AdiProgressError code = ADI_PROGRESS_ERROR_NOT_READ;
  gboolean is_read = save->snapshot->handle != NULL;

  save->met_damage = is_read && !adi_database_is_sound (save->snapshot);
  if (is_read && (!save->met_damage || save->was_rescued)) {
    whole = adi_backup_new (save->snapshot);
    adi_database_disconnect (save->snapshot);
    part = save->group != ADI_NO_GROUP ? lend (whole->database, save->group) : NULL;
  }
  if (whole != NULL && adi_database_take_failure (whole->database) == SQLITE_OK) {
    AdiBackup *backup = part ?: whole;

    saved->path = choose_path (save, whole);
    saved->spared = g_str_equal (saved->path, save->path) ? NULL : g_strdup (save->path);
    saved->left_out = add_lists (backup);
    if (count_bytes (backup->database) > ADI_MAX_BACKUP_BYTES || !is_within_limits (backup))
      code = ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP;
    /* Saving renames a new file over the old one, which a device or a folder must be spared. */
    else if (g_file_test (saved->path, G_FILE_TEST_EXISTS) &&
             !g_file_test (saved->path, G_FILE_TEST_IS_REGULAR))
      code = ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN;
    else
      return adi_progress_file_save (backup->database, saved->path, FALSE, error)
                 ? g_steal_pointer (&saved)
                 : NULL;
  }
  adi_progress_refuse (error, code);
  return NULL;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer save, GCancellable *cancellable)
{
  GError *error = NULL;
  AdiSaved *saved = write_backup (save, &error);

  if (saved != NULL)
    g_task_return_pointer (task, saved, (GDestroyNotify) adi_saved_free);
  else
    g_task_return_error (task, error);
}

static void on_saved (GObject *source, GAsyncResult *result, gpointer data);

static void
start_saving (GTask *task)
{
  Save *save = g_task_get_task_data (task);
  g_autoptr (GTask) writing = g_task_new (NULL, NULL, on_saved, g_object_ref (task));

  adi_database_connect_to_memory (save->snapshot);
  if (!adi_progress_is_readable (save->progress) ||
      !adi_database_copy (save->snapshot, adi_progress_get_database (save->progress)))
    adi_database_disconnect (save->snapshot);
  g_task_set_task_data (writing, save, NULL);
  g_task_run_in_thread (writing, save_in_thread);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Save *save = g_task_get_task_data (task);
  GError *error = NULL;
  AdiSaved *saved = g_task_propagate_pointer (G_TASK (result), &error);

  if (saved != NULL) {
    g_task_return_pointer (task, saved, (GDestroyNotify) adi_saved_free);
  } else if (save->met_damage && !save->was_rescued) {
    /* The rescued store has more than can be read of this one, and tells the user. */
    g_error_free (error);
    save->was_rescued = TRUE;
    adi_progress_rescue (save->progress);
    start_saving (task);
  } else {
    g_task_return_error (task, error);
  }
}

void
adi_backup_save_async (AdiProgress *progress, gint64 group, const char *path,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Save save = { adi_database_new (), group, g_strdup (path), .progress = g_object_ref (progress) };

  g_task_set_task_data (task, g_memdup2 (&save, sizeof save), free_save);
  start_saving (task);
}

AdiSaved *
adi_backup_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
