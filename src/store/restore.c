#include "backup-private.h"
#include "catalog.h"
#include "deletions.h"
#include "file-name.h"
#include "merge.h"
#include "players.h"
#include "progress-file.h"
#include "progress-private.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* What a merge may change, for comparing before with after. */
#define SELECT_STATE                                                                               \
  "SELECT 'groups' AS kind, id, name, name || archived AS state, 0 AS rounds, 0 AS answers,"       \
  " 1 AS size FROM groups UNION ALL SELECT 'tasks', id, title, edition || (closed_at IS NULL),"    \
  " 0, 0, 1 + (SELECT count (*) FROM task_items WHERE task = t.id) FROM tasks t"                   \
  " UNION ALL SELECT 'players', id, name,"                                                         \
  " printf ('%s/%d/%s/%d/%d/%s', name, group_id, full_name, age, avatar, secret),"                 \
  " (SELECT total (played) FROM totals WHERE player = p.id),"                                      \
  " (SELECT count (*) FROM facts WHERE player = p.id),"                                            \
  " 1 + (SELECT count (*) FROM results WHERE player = p.id)"                                       \
  " + (SELECT count (*) FROM words WHERE player = p.id) FROM players p"

/* Two who were joined are compared, together, with the one who is left. */
static const char compare[] =
    "UPDATE was SET id = coalesce ("
    " (SELECT player FROM aliases WHERE kind = 'players' AND id = was.id),"
    " (SELECT group_id FROM group_aliases WHERE kind = 'groups' AND id = was.id), id);"
    "CREATE TEMP TABLE now AS SELECT kind, id, n.name, w.id IS NULL AS is_new,"
    " w.id NOT NULL AND (w.copies > 1 OR w.state != n.state) AS is_edited,"
    " max (0, n.rounds - coalesce (w.rounds, 0)) AS rounds,"
    " max (0, n.answers - coalesce (w.answers, 0)) AS answers,"
    " max (0, n.size - coalesce (w.size, 0)) AS size"
    " FROM (" SELECT_STATE
    ") n LEFT JOIN (SELECT kind, id, state, count (*) AS copies, sum (rounds) AS rounds,"
    " sum (answers) AS answers, sum (size) AS size FROM was GROUP BY kind, id) w USING (kind, id)";

#define LIST_NAMES(rows) "SELECT group_concat (name, ', ') FROM (SELECT " rows " ORDER BY 1)"
#define NAME_IN_GROUP(name, group)                                                                 \
  name " || iif (" group " = '', '', ' (' || " group " || ')') AS name"
#define ONLY_IN(one, other)                                                                        \
  LIST_NAMES (NAME_IN_GROUP (                                                                      \
      "name", "group_name") " FROM " one " WHERE (kind, id) NOT IN (SELECT kind, id FROM " other   \
                            ")")

typedef struct {
  AdiBackup *backup;
  AdiProgress *progress;
  AdiRestoreKind kind;
  AdiRestored *outcome;
  GPtrArray *added;   /* The ids of the lists whose files were written, */
  GPtrArray *removed; /* and of those whose files go once the wastebasket has them. */
  gboolean too_many_players;
} Restore;

void
adi_restored_free (AdiRestored *restored)
{
  g_free (restored->edited);
  g_free (restored->deleted);
  g_free (restored->put_back);
  g_free (restored->namesakes);
  g_free (restored->copy_path);
  g_free (restored);
}

static void
free_restore (gpointer data)
{
  Restore *restore = data;

  g_clear_pointer (&restore->outcome, adi_restored_free);
  g_ptr_array_unref (restore->added);
  g_ptr_array_unref (restore->removed);
  g_object_unref (restore->progress);
  g_free (restore);
}

void
adi_backup_merge (AdiBackup *backup, AdiDatabase *store, AdiRestored *outcome)
{
  g_autoptr (AdiRows) sums = NULL;

  adi_database_run_script (store, "CREATE TEMP TABLE was AS " SELECT_STATE);
  adi_merge_stores (store, backup->database);
  if (!adi_database_run_script (store, compare))
    return;
  sums = adi_database_query (
      store,
      "SELECT sum (is_new AND kind = 'groups'), sum (is_new AND kind = 'players'),"
      " sum (is_new AND kind = 'tasks'), sum (rounds), sum (answers), sum (size + answers),"
      " (" LIST_NAMES ("name FROM now WHERE is_edited") ") FROM now",
      "");
  adi_rows_next (sums);
  outcome->new_groups = adi_rows_get_number (sums, 0);
  outcome->new_players = adi_rows_get_number (sums, 1);
  outcome->new_tasks = adi_rows_get_number (sums, 2);
  outcome->new_rounds = adi_rows_get_number (sums, 3);
  outcome->new_answers = adi_rows_get_number (sums, 4);
  outcome->new_rows = adi_rows_get_number (sums, 5);
  outcome->edited = g_strdup (adi_rows_get_text (sums, 6));
}

static void
name_the_rest (AdiDatabase *store, AdiRestored *outcome)
{
  g_autoptr (AdiRows) names = adi_database_query (
      store,
      "SELECT (" ONLY_IN ("wastebasket", "was_deleted") "), (" ONLY_IN (
          "was_deleted",
          "wastebasket") "), (" LIST_NAMES (NAME_IN_GROUP ("holder.name || ' / ' || numbered.name",
                                                           "groups.name") ADI_FROM_NAMESAKES) ")",
      "");

  if (!adi_rows_next (names))
    return;
  outcome->deleted = g_strdup (adi_rows_get_text (names, 0));
  outcome->put_back = g_strdup (adi_rows_get_text (names, 1));
  outcome->namesakes = g_strdup (adi_rows_get_text (names, 2));
}

/* An older version may have written the same list in another way. */
static gboolean
is_same_list (const char *present, const char *contents)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents, strlen (contents));
  g_autoptr (GBytes) here = g_bytes_new_static (present, strlen (present));
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiListInfo) info = adi_list_file_parse (bytes, words, NULL);
  g_autoptr (GBytes) wanted = info != NULL ? adi_list_file_format (info, words, NULL) : NULL;

  return wanted != NULL && g_bytes_equal (here, wanted);
}

/* A list from Linux may be named after a file that Windows cannot have. */
static GString *
adopt_id (const char *id)
{
  g_autofree char *path = adi_catalog_get_path (id, NULL);
  g_autofree char *mended = adi_file_name_mend (id);

  if (path != NULL || strchr (id, '/') != NULL)
    return g_string_new (id);
  return g_string_append_c (g_string_new (mended), '_');
}

/* Adds a list unless it is here already, or was deleted. One that was edited since the backup
 * stays, and the backup's is added beside it. */
static gboolean
add_list (Restore *restore, AdiDatabase *store, const char *wanted_id, const char *contents)
{
  g_autoptr (GString) id = adopt_id (wanted_id);

  for (; !adi_deletions_has (store, "lists", id->str); g_string_append_c (id, '+')) {
    g_autoptr (GError) error = NULL;
    g_autofree char *present = adi_catalog_format (id->str, &error);

    if (present != NULL && is_same_list (present, contents))
      return TRUE;
    if (g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_BUILT_IN))
      return FALSE;
    if (g_error_matches (error, ADI_LIST_ERROR, ADI_LIST_ERROR_NOT_FOUND)) {
      if (restore->kind != ADI_RESTORE_PREVIEW && !adi_catalog_restore (id->str, contents, NULL))
        return FALSE;
      if (!g_ptr_array_find_with_equal_func (restore->added, id->str, g_str_equal, NULL))
        g_ptr_array_add (restore->added, g_strdup (id->str));
      return TRUE;
    }
  }
  if (!adi_database_get_number (store, "SELECT 1 FROM wastebasket WHERE kind = 'lists' AND id = ?",
                                "s", id->str))
    adi_deletions_keep_list (store, id->str, contents);
  return TRUE;
}

static void
add_lists (Restore *restore, AdiDatabase *store, AdiDatabase *from, const char *select)
{
  g_autoptr (AdiRows) rows = adi_database_query (from, select, "");

  while (adi_rows_next (rows))
    if (!add_list (restore, store, adi_rows_get_text (rows, 0) ?: "",
                   adi_rows_get_text (rows, 1) ?: ""))
      adi_database_fail (store, SQLITE_ABORT);
}

#define FROM_LISTS_PUT_BACK                                                                        \
  " FROM wastebasket WHERE kind = 'lists' AND id IN (SELECT id FROM deletions WHERE kind = "       \
  "'lists' AND NOT changes % 2)"

/* Lists are files, so the merge of the tables only says which of them are deleted. */
static void
merge_lists (Restore *restore, AdiDatabase *store)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (FALSE);

  add_lists (restore, store, restore->backup->database, ADI_SELECT_LISTS);
  add_lists (restore, store, store, "SELECT id, contents" FROM_LISTS_PUT_BACK);
  adi_database_run (store, "DELETE" FROM_LISTS_PUT_BACK, "");
  for (guint i = 0; i < ids->len; i++) {
    g_autofree char *contents = adi_deletions_has (store, "lists", ids->pdata[i])
                                    ? adi_catalog_format (ids->pdata[i], NULL)
                                    : NULL;

    if (contents != NULL) {
      adi_deletions_keep_list (store, ids->pdata[i], contents);
      g_ptr_array_add (restore->removed, g_strdup (ids->pdata[i]));
    }
  }
}

/* Writes a backup of the store beside it, and returns its path. */
static char *
keep_copy (AdiDatabase *store)
{
  g_autoptr (AdiBackup) copy = adi_backup_new (store);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *folder = g_path_get_dirname (sqlite3_db_filename (store->handle, "main"));

  for (guint number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("replaced-%s-%u." ADI_BACKUP_SUFFIX, day, number);
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return adi_progress_file_save (copy->database, path, FALSE, NULL) ? g_steal_pointer (&path)
                                                                        : NULL;
  }
}

static void
bring_in (Restore *restore, AdiDatabase *store)
{
  AdiRestored *outcome = restore->outcome;

  if (restore->kind == ADI_RESTORE_REPLACE) {
    outcome->copy_path = keep_copy (store);
    if (outcome->copy_path == NULL)
      adi_database_fail (store, SQLITE_FULL);
    adi_database_run_script (
        store,
        "DELETE FROM groups; DELETE FROM deletions; DELETE FROM wastebasket;" ADI_FIRST_ROWS);
  }
  adi_database_run_script (
      store, "CREATE TEMP TABLE was_deleted AS SELECT kind, id, name, group_name FROM wastebasket");
  adi_backup_merge (restore->backup, store, outcome);
  merge_lists (restore, store);
  outcome->new_lists = restore->added->len;
  name_the_rest (store, outcome);
  restore->too_many_players =
      adi_database_get_number (store, ADI_COUNT_PLAYERS, "") > ADI_MAX_STORED_PLAYERS;
  if (restore->too_many_players)
    adi_database_fail (store, SQLITE_ABORT);
}

static gboolean
restore_in_thread (AdiDatabase *store, gpointer data)
{
  Restore *restore = data;
  GPtrArray *unwanted;
  gboolean done;

  if (!adi_database_begin (store))
    return FALSE;
  adi_database_run_script (store, "SAVEPOINT untouched");
  bring_in (restore, store);
  if (restore->kind == ADI_RESTORE_PREVIEW) {
    adi_database_run_script (store, "ROLLBACK TO untouched");
    return adi_database_end (store);
  }
  done = adi_database_end (store);
  unwanted = done ? restore->removed : restore->added;
  for (guint i = 0; i < unwanted->len; i++)
    adi_catalog_delete (unwanted->pdata[i], NULL);
  if (!done && restore->outcome->copy_path != NULL)
    g_unlink (restore->outcome->copy_path);
  return done;
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Restore *restore = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), NULL)) {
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

  *restore = (Restore){ backup,
                        g_object_ref (progress),
                        kind,
                        g_new0 (AdiRestored, 1),
                        g_ptr_array_new_with_free_func (g_free),
                        g_ptr_array_new_with_free_func (g_free),
                        FALSE };
  g_task_set_task_data (task, restore, free_restore);
  adi_progress_work_async (progress, restore_in_thread, restore, on_restored, task);
}

AdiRestored *
adi_backup_restore_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
