#include "progress-file.h"

#include "migration.h"
#include "salvage.h"
#include "shared-folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/statvfs.h>
#include <unistd.h>

static const char *const log_suffixes[] = { "-wal", "-shm", "-journal" };

/* The errno of the last call that failed. For a commit, only the file's own object has it. */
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
  g_autofree char *folder = g_path_get_dirname (path);
  sqlite3 *handle = adi_database_get_handle (database);
  int cause = handle != NULL ? get_errno (handle) : 0;
  struct statvfs disk;

  return cause == ENOSPC || cause == EDQUOT || cause == EFBIG ||
         (statvfs (folder, &disk) == 0 && disk.f_bavail == 0 && !(disk.f_flag & ST_RDONLY));
}

gboolean
adi_progress_file_is_damaged (AdiDatabase *database)
{
  g_autofree char *complaint = adi_database_take_complaint (database);
  const AdiTable *tables;

  if (complaint == NULL || adi_database_is_damaged (database))
    return adi_database_is_damaged (database);
  tables = adi_migration_get_tables (adi_schema_get_version (database));
  if (tables != NULL && !adi_schema_has_tables (database, tables))
    adi_database_mark_damaged (database);
  else if (tables != NULL)
    g_message ("SQLite refused a statement: %s", complaint);
  return adi_database_is_damaged (database);
}

AdiTrouble
adi_progress_file_explain (AdiDatabase *database, const char *path)
{
  int failure = adi_database_take_failure (database) & 0xff;

  if (adi_progress_file_is_damaged (database))
    return ADI_TROUBLE_SET_ASIDE;
  if (failure == SQLITE_OK)
    return ADI_TROUBLE_NONE;
  if (failure == SQLITE_CONSTRAINT)
    return ADI_TROUBLE_REFUSED;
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

static void
remove_with_logs (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (log_suffixes); i++) {
    g_autofree char *log = g_strconcat (path, log_suffixes[i], NULL);

    g_unlink (log);
  }
  g_unlink (path);
}

/* Claims a name that no other file has. */
static char *
claim_name (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, "-XXXXXX", NULL);
  int claim = g_mkstemp (name);

  if (claim < 0)
    return NULL;
  g_close (claim, NULL);
  return g_steal_pointer (&name);
}

/* Writes a whole store beside @path, with the @contents or new, and returns its name. A store is
 * never seen half made, so an empty file is always a loss. */
static char *
write_draft (const char *path, AdiDatabase *contents, AdiTrouble *trouble)
{
  g_autoptr (AdiDatabase) draft = adi_database_new ();
  g_autofree char *name = claim_name (path, ".new");

  if (name == NULL) {
    adi_database_fail (draft, SQLITE_CANTOPEN);
  } else if (adi_database_connect (draft, name, SQLITE_OPEN_READWRITE, NULL)) {
    adi_database_run_script (draft, "PRAGMA journal_mode = OFF");
    if (contents != NULL) {
      adi_database_copy (draft, contents);
    } else if (adi_database_begin (draft)) {
      adi_schema_create (draft);
      adi_database_end (draft);
    }
    if (!adi_shared_folder_holds (path))
      adi_database_run_script (draft, "PRAGMA journal_mode = WAL");
  }
  *trouble = adi_progress_file_explain (draft, path);
  adi_database_disconnect (draft);
  if (*trouble == ADI_TROUBLE_NONE)
    return g_steal_pointer (&name);
  if (name != NULL)
    remove_with_logs (name);
  return NULL;
}

/* If another program has put a store there first, that one stays. */
static void
put_in_place (const char *draft, const char *path)
{
  /* Some file systems have no links. */
  if (link (draft, path) != 0 && errno != EEXIST)
    g_rename (draft, path);
  remove_with_logs (draft);
}

static AdiTrouble
create (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = NULL;
  AdiTrouble trouble;

  g_mkdir_with_parents (folder, 0700);
  draft = write_draft (path, NULL, &trouble);
  if (draft != NULL)
    put_in_place (draft, path);
  return trouble;
}

static AdiTrouble
migrate (AdiDatabase *database, const char *path)
{
  /* The lock keeps the copy true, and another program may have got here first. */
  if (adi_database_begin (database) && adi_schema_get_version (database) < ADI_PROGRESS_VERSION) {
    g_autofree char *copy_path =
        g_strdup_printf ("%s.version-%d", path, (int) adi_schema_get_version (database));
    g_autoptr (GError) error = NULL;

    if (adi_progress_file_save (database, copy_path, &error))
      adi_migration_run (database);
    else
      adi_database_fail (database, g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ACCES)
                                       ? SQLITE_READONLY
                                       : SQLITE_FULL);
  }
  adi_database_end (database);
  return adi_progress_file_explain (database, path);
}

gboolean
adi_progress_file_save (AdiDatabase *database, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = adi_database_serialize (database);

  return bytes != NULL &&
         g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

static AdiTrouble
check_header (AdiDatabase *database, const char *path)
{
  gint64 version = adi_schema_get_version (database);
  AdiTrouble trouble = adi_progress_file_explain (database, path);

  if (trouble != ADI_TROUBLE_NONE)
    return trouble;
  if (version > ADI_PROGRESS_VERSION)
    return ADI_TROUBLE_NEWER;
  if (version < 1)
    return ADI_TROUBLE_SET_ASIDE;
  if (sqlite3_db_readonly (adi_database_get_handle (database), "main"))
    return ADI_TROUBLE_READ_ONLY;
  /* A class rewrites the same few pages, so a log of 32 MB saves most of the waits for the disk. */
  adi_database_run_script (database,
                           "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
                           "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 8000");
  if (version < ADI_PROGRESS_VERSION && (trouble = migrate (database, path)) != ADI_TROUBLE_NONE)
    return trouble;
  adi_database_run_script (database, "PRAGMA foreign_keys = ON");
  return adi_progress_file_explain (database, path);
}

gboolean
adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *immutable = g_strconcat (uri, "?immutable=1", NULL);

  adi_progress_file_abandon (database);
  return adi_database_connect (database, immutable, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
}

static gboolean
is_exclusive (AdiDatabase *database)
{
  g_autoptr (AdiRows) mode = adi_database_query (database, "PRAGMA locking_mode", "");

  return adi_rows_next (mode) && g_strcmp0 (adi_rows_get_text (mode, 0), "exclusive") == 0;
}

/* Reading in WAL mode needs an index file beside the store, which a bad disk may not allow. */
static void
keep_readable (AdiDatabase *database, const char *path)
{
  /* A connection that is still in exclusive mode would never let go of its lock. */
  if ((is_exclusive (database) || adi_schema_get_version (database) == 0) &&
      adi_progress_file_open_as_it_stands (database, path) &&
      adi_migration_get_tables (adi_schema_get_version (database)) == NULL)
    adi_database_disconnect (database);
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
  gboolean shared = adi_shared_folder_holds (path);

  if (!adi_database_connect (database, path, SQLITE_OPEN_READWRITE,
                             shared ? adi_shared_folder_get_vfs () : NULL))
    return FALSE;
  /* Only in exclusive mode can a log be read, and done away with, without shared memory. */
  if (shared && adi_database_run_script (database, "PRAGMA locking_mode = EXCLUSIVE") &&
      adi_schema_get_version (database) <= ADI_PROGRESS_VERSION)
    adi_database_run_script (database,
                             "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL");
  return TRUE;
}

AdiTrouble
adi_progress_file_open (AdiDatabase *database, const char *path)
{
  AdiTrouble trouble;
  GStatBuf status;

  adi_progress_file_abandon (database);
  if (g_stat (path, &status) != 0) {
    if ((trouble = create (path)) != ADI_TROUBLE_NONE)
      return trouble;
  } else if (status.st_size == 0) {
    return ADI_TROUBLE_SET_ASIDE;
  } else {
    free_logs (path, &status);
  }
  if (connect_to (database, path))
    trouble = check_header (database, path);
  else
    trouble = adi_progress_file_explain (database, path);

  if (trouble == ADI_TROUBLE_NEWER)
    adi_progress_file_abandon (database);
  else if (trouble > ADI_TROUBLE_SET_ASIDE)
    keep_readable (database, path);
  return trouble;
}

gboolean
adi_progress_file_is_empty (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size == 0;
}

gboolean
adi_progress_file_has_moved (AdiDatabase *database)
{
  sqlite3 *handle = adi_database_get_handle (database);
  int moved = FALSE;

  if (handle != NULL)
    sqlite3_file_control (handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

void
adi_progress_file_abandon (AdiDatabase *database)
{
  sqlite3 *handle = adi_database_get_handle (database);

  if (handle != NULL)
    sqlite3_db_config (handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  adi_database_disconnect (database);
}

static gboolean
rename_with_logs (const char *from, const char *to)
{
  for (guint i = 0; i < G_N_ELEMENTS (log_suffixes); i++) {
    g_autofree char *old_log = g_strconcat (from, log_suffixes[i], NULL);
    g_autofree char *new_log = g_strconcat (to, log_suffixes[i], NULL);

    g_rename (old_log, new_log);
  }
  return g_rename (from, to) == 0;
}

AdiTrouble
adi_progress_file_replace_damaged (AdiDatabase *database, const char *path, char **aside)
{
  g_autoptr (AdiDatabase) rescued = adi_salvage (database, path);
  g_autofree char *draft = NULL;
  gboolean emptied = adi_progress_file_is_empty (path);
  AdiTrouble trouble;

  draft = write_draft (path, rescued, &trouble);
  if (draft == NULL)
    return MAX (trouble, ADI_TROUBLE_BUSY);
  /* Another program may have done all this meanwhile. */
  if (adi_progress_file_has_moved (database)) {
    remove_with_logs (draft);
    return ADI_TROUBLE_NONE;
  }
  adi_progress_file_abandon (database);
  *aside = claim_name (path, ".damaged");
  if (*aside == NULL || !rename_with_logs (path, *aside)) {
    remove_with_logs (draft);
    return ADI_TROUBLE_READ_ONLY;
  }
  put_in_place (draft, path);
  return emptied ? ADI_TROUBLE_EMPTIED : ADI_TROUBLE_SET_ASIDE;
}

gboolean
adi_progress_file_erase_traces (AdiDatabase *database, gpointer unused)
{
  adi_database_run_script (database, "VACUUM");
  /* With no room for the copy, the rows are still overwritten once the log is emptied. */
  adi_database_take_failure (database);
  return adi_database_run_script (database, "PRAGMA wal_checkpoint (TRUNCATE)");
}
