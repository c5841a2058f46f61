#include "progress-file.h"

#include "disk.h"
#include "schema.h"
#include "shared-folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

/* Two bytes of the header, which are 2 in WAL mode and otherwise 1. */
#define HEADER_JOURNAL_MODE 18

static const char *const log_suffixes[] = { "-wal", "-shm", "-journal" };

/* The system's code for the last call that failed. For a commit, only the file's own object has it.
 */
static int
get_errno (sqlite3 *handle)
{
  sqlite3_file *log = NULL;
  int cause = 0;

  sqlite3_file_control (handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log != NULL && log->pMethods != NULL)
    log->pMethods->xFileControl (log, SQLITE_FCNTL_LAST_ERRNO, &cause);
  if (cause == 0)
    sqlite3_file_control (handle, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
  return cause != 0 ? cause : sqlite3_system_errno (handle);
}

/* SQLite reports a full disk by name only for some of the calls that it can break. */
static gboolean
is_disk_full (AdiDatabase *database, const char *path)
{
  return adi_disk_is_full (path, database->handle != NULL ? get_errno (database->handle) : 0);
}

gboolean
adi_progress_file_is_damaged (AdiDatabase *database)
{
  g_autofree char *complaint = g_steal_pointer (&database->complaint);
  const AdiTable *tables;

  if (complaint == NULL || database->damaged)
    return database->damaged;
  tables = adi_schema_get_tables (adi_schema_get_version (database));
  if (tables != NULL && !adi_schema_has_tables (database, tables))
    database->damaged = TRUE;
  else if (tables != NULL)
    g_message ("SQLite refused a statement: %s", complaint);
  return database->damaged;
}

AdiTrouble
adi_progress_file_explain (AdiDatabase *database, int failure, const char *path)
{
  failure &= 0xff;
  if (failure == SQLITE_OK)
    return ADI_TROUBLE_NONE;
  if (failure == ADI_FAILURE_NEWER)
    return ADI_TROUBLE_NEWER;
  if (failure == SQLITE_ERROR)
    return ADI_TROUBLE_OWN_FAULT;
  if (failure == SQLITE_BUSY || failure == SQLITE_PROTOCOL)
    return ADI_TROUBLE_BUSY;
  if (failure == SQLITE_FULL || is_disk_full (database, path))
    return ADI_TROUBLE_DISK_FULL;
  if (failure == SQLITE_READONLY || failure == SQLITE_CANTOPEN || failure == SQLITE_PERM)
    return ADI_TROUBLE_READ_ONLY;
  return ADI_TROUBLE_DISK_FAILED;
}

gint64
adi_progress_file_measure (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : -1;
}

static int
compare_backwards (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

GPtrArray *
adi_progress_file_list (const char *path, const char *pattern)
{
  g_autofree char *folder_path = g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (folder_path, 0, NULL);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_pattern_match_simple (pattern, name))
      g_ptr_array_add (found, g_build_filename (folder_path, name, NULL));
  g_ptr_array_sort (found, compare_backwards);
  return found;
}

/* A checkpoint would not do: while a reader holds it up, it syncs nothing. Closing a log is safe,
 * as SQLite keeps its locks on other files. */
gboolean
adi_progress_file_sync_logs (const char *path)
{
  g_autoptr (GPtrArray) logs = adi_progress_file_list (path, "*-wal");
  gboolean synced = TRUE;

  for (guint i = 0; i < logs->len; i++)
    synced &= adi_disk_sync (logs->pdata[i]);
  return synced;
}

/* FALSE if the log is in use, and so stays where it is. */
static gboolean
move_log (const char *path, const char *to, const char *suffix)
{
  g_autofree char *log = g_strconcat (path, suffix, NULL);
  g_autofree char *new_log = g_strconcat (to ?: "", suffix, NULL);

  if (to != NULL && adi_disk_move (log, new_log))
    return TRUE;
  if (to != NULL && errno == ETXTBSY)
    return FALSE;
  g_unlink (log);
  return TRUE;
}

gboolean
adi_progress_file_move (const char *path, const char *to)
{
  guint moved = 0;
  int cause;

  while (moved < G_N_ELEMENTS (log_suffixes) && move_log (path, to, log_suffixes[moved]))
    moved++;
  if (moved == G_N_ELEMENTS (log_suffixes) &&
      ((to != NULL ? adi_disk_move (path, to) : g_unlink (path) == 0) || errno == ENOENT))
    return TRUE;
  /* A file that stays needs its logs, which hold its latest changes. */
  cause = errno;
  while (to != NULL && moved > 0)
    move_log (to, path, log_suffixes[--moved]);
  errno = cause;
  return FALSE;
}

gboolean
adi_progress_file_save (AdiDatabase *database, const char *path, gboolean logged, GError **error)
{
  sqlite3_int64 size = 0;
  unsigned char *bytes = sqlite3_serialize (database->handle, "main", &size, 0);
  gboolean saved;

  if (bytes == NULL)
    return adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_READ);
  memset (bytes + HEADER_JOURNAL_MODE, logged ? 2 : 1, 2);
  saved = adi_disk_replace (path, bytes, size, 0600, error);
  sqlite3_free (bytes);
  return saved;
}

gboolean
adi_progress_file_write (AdiDatabase *database, const char *path, gboolean logged,
                         AdiDatabase *blamed)
{
  g_autoptr (GError) error = NULL;

  if (adi_progress_file_save (database, path, logged, &error))
    return TRUE;
  adi_database_fail (blamed, g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ACCES) ||
                                     g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ROFS)
                                 ? SQLITE_READONLY
                                 : SQLITE_FULL);
  return FALSE;
}

/* FALSE if the disk does not allow this way of reading, so that another may be tried. */
static gboolean
try_reading (AdiDatabase *database, const char *name, const char *vfs, const char *setup)
{
  int failure;

  if (!adi_database_connect (database, name, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, vfs))
    return FALSE;
  sqlite3_db_config (database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  adi_database_run_script (database, setup);
  adi_schema_get_version (database);
  failure = adi_database_take_failure (database) & 0xff;
  return failure == SQLITE_OK || failure == SQLITE_BUSY || database->damaged;
}

gboolean
adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *immutable = g_strconcat (uri, "?immutable=1", NULL);
  g_autofree char *marker = g_strconcat (path, ADI_SHARED_SUFFIX, NULL);
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  gboolean shared = g_file_test (marker, G_FILE_TEST_EXISTS);

  /* A log is read through an index file, which a bad disk may not allow; in exclusive mode, the
   * index is in memory. "immutable" ignores logs, so it is only for a file that has none and can be
   * given none, which nobody can be writing. */
  return try_reading (database, uri, shared ? adi_shared_folder_get_vfs () : NULL, "") ||
         try_reading (database, uri, adi_disk_unlocked_vfs, "PRAGMA locking_mode = EXCLUSIVE") ||
         (adi_progress_file_measure (log) <= 0 && adi_progress_file_measure (journal) <= 0 &&
          try_reading (database, immutable, NULL, ""));
}

gboolean
adi_progress_file_load (AdiDatabase *memory, const char *path)
{
  g_autoptr (AdiDatabase) file = adi_database_new ();

  adi_database_connect_to_memory (memory);
  return adi_progress_file_open_as_it_stands (file, path) && adi_database_copy (memory, file);
}

static void
migrate (AdiDatabase *database, const char *path)
{
  /* The lock keeps the copy true, and another program may have got here first. */
  if (adi_database_begin (database) && adi_schema_get_version (database) < ADI_PROGRESS_VERSION) {
    g_autofree char *copy_path =
        g_strdup_printf ("%s.version-%d", path, (int) adi_schema_get_version (database));

    if (adi_progress_file_write (database, copy_path, FALSE, database))
      adi_schema_migrate (database);
  }
  adi_database_end (database);
}

/* SQLite gives a log the permissions that the store has at the time, and never looks again. The
 * journal is left alone: in a shared folder, looking at it without the lock would cache it. */
static void
free_logs (const char *path, const GStatBuf *store)
{
  for (guint i = 0; !g_str_equal (log_suffixes[i], "-journal"); i++) {
    g_autofree char *log = g_strconcat (path, log_suffixes[i], NULL);
    GStatBuf status;

    if (g_stat (log, &status) == 0 && (store->st_mode & ~status.st_mode & 0222) != 0)
      g_chmod (log, store->st_mode & 0777);
  }
}

static gboolean
connect_to (AdiDatabase *database, const char *path)
{
  if (!adi_shared_folder_holds (path))
    /* A class rewrites the same few pages, so a log of 32 MB saves most of the checkpoints. */
    return adi_database_connect (database, path, SQLITE_OPEN_READWRITE, NULL) &&
           adi_database_run_script (database, "PRAGMA synchronous = NORMAL;"
                                              "PRAGMA wal_autocheckpoint = 8000");
  /* Only in exclusive mode can a log be read, and done away with, without shared memory. A commit
   * is then the removal of the journal, which only EXTRA waits for. */
  return adi_database_connect (database, path, SQLITE_OPEN_READWRITE,
                               adi_shared_folder_get_vfs ()) &&
         adi_database_run_script (database, "PRAGMA locking_mode = EXCLUSIVE") &&
         (adi_schema_get_version (database) > ADI_PROGRESS_VERSION ||
          adi_database_run_script (database,
                                   "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA;"
                                   "PRAGMA locking_mode = NORMAL"));
}

gboolean
adi_progress_file_open (AdiDatabase *database, const char *path)
{
  GStatBuf status = { 0 };
  gint64 version;

  adi_database_abandon (database);
  if (g_stat (path, &status) != 0 ? errno == ENOENT : status.st_size == 0) {
    adi_database_fail (database, SQLITE_NOTADB);
    return FALSE;
  }
  free_logs (path, &status);
  if (!connect_to (database, path))
    return FALSE;
  version = adi_schema_get_version (database);
  if (!adi_database_run_script (database, "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY"))
    return FALSE;
  if (version < 1 || version > ADI_PROGRESS_VERSION)
    adi_database_fail (database, version < 1 ? SQLITE_CORRUPT : ADI_FAILURE_NEWER);
  else if (sqlite3_db_readonly (database->handle, "main"))
    adi_database_fail (database, SQLITE_READONLY);
  else if (version < ADI_PROGRESS_VERSION)
    migrate (database, path);
  return adi_database_run_script (database, "PRAGMA foreign_keys = ON");
}

gboolean
adi_progress_file_has_moved (AdiDatabase *database)
{
  int moved = FALSE;

  if (database->handle != NULL)
    sqlite3_file_control (database->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}
