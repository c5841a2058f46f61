#include "progress-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/statvfs.h>

#define CREATE_PAUSE_MICROSECONDS 1000

/* docs/progress.md describes each table. The guest is player 0. */
static const char tables[] =
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL,"
    "  name_key TEXT NOT NULL UNIQUE, avatar INTEGER NOT NULL, seen_at INTEGER NOT NULL);"
    "CREATE INDEX players_by_time ON players (seen_at);"
    "INSERT INTO players VALUES (0, '', '', 0, 0);"
    "CREATE TABLE matches (id INTEGER PRIMARY KEY,"
    "  owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL,"
    "  level TEXT NOT NULL, first INTEGER NOT NULL, moves TEXT NOT NULL,"
    "  saved_at INTEGER NOT NULL);"
    "CREATE INDEX matches_by_owner ON matches (owner);"
    "CREATE TABLE seats (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  place INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL, name TEXT,"
    "  rival TEXT, score INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID;"
    "CREATE TABLE rounds (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
    "  place INTEGER NOT NULL, secret TEXT, clue TEXT, picture TEXT, list TEXT,"
    "  length INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID;"
    "CREATE TABLE totals (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,"
    "  winning_attempts INTEGER NOT NULL, hints INTEGER NOT NULL,"
    "  PRIMARY KEY (player, game)) WITHOUT ROWID;"
    "CREATE TABLE results (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  game TEXT NOT NULL, number INTEGER NOT NULL, level TEXT NOT NULL, won INTEGER NOT NULL,"
    "  attempts INTEGER NOT NULL, hints INTEGER NOT NULL, ease INTEGER NOT NULL,"
    "  ended_at INTEGER NOT NULL, PRIMARY KEY (player, game, number)) WITHOUT ROWID;"
    "CREATE TABLE words (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  word_key TEXT NOT NULL, word TEXT NOT NULL, clue TEXT, picture TEXT,"
    "  misses INTEGER NOT NULL, step INTEGER NOT NULL, due INTEGER, last_round INTEGER NOT NULL,"
    "  PRIMARY KEY (player, word_key)) WITHOUT ROWID;"
    "CREATE TABLE decks (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  list TEXT NOT NULL, drawn TEXT NOT NULL, reviewed INTEGER NOT NULL,"
    "  PRIMARY KEY (player, list)) WITHOUT ROWID;"
    "PRAGMA application_id = " G_STRINGIFY (
        ADI_PROGRESS_APPLICATION_ID) ";"
                                     "PRAGMA user_version = " G_STRINGIFY (ADI_PROGRESS_VERSION);

gboolean
adi_progress_file_create_tables (AdiDatabase *database)
{
  return adi_database_run_script (database, tables);
}

/* The errno of the last call that failed. For a commit, only the log's own file object has it. */
static int
get_errno (sqlite3 *handle)
{
  sqlite3_file *log = NULL;
  int cause = 0;

  sqlite3_file_control (handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log != NULL && log->pMethods != NULL)
    log->pMethods->xFileControl (log, SQLITE_FCNTL_LAST_ERRNO, &cause);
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

AdiTrouble
adi_progress_file_explain (AdiDatabase *database, const char *path)
{
  int failure = adi_database_take_failure (database) & 0xff;

  if (adi_database_is_damaged (database))
    return ADI_TROUBLE_SET_ASIDE;
  if (failure == SQLITE_OK)
    return ADI_TROUBLE_NONE;
  if (failure == SQLITE_BUSY || failure == SQLITE_PROTOCOL)
    return ADI_TROUBLE_BUSY;
  if (failure == SQLITE_FULL || is_disk_full (database, path))
    return ADI_TROUBLE_DISK_FULL;
  if (failure == SQLITE_READONLY || failure == SQLITE_CANTOPEN || failure == SQLITE_PERM)
    return ADI_TROUBLE_READ_ONLY;
  return ADI_TROUBLE_DISK_FAILED;
}

static gint64
get_version (AdiDatabase *database)
{
  return adi_database_get_number (database, "PRAGMA user_version", "");
}

gboolean
adi_progress_file_is_newer (AdiDatabase *database)
{
  return get_version (database) > ADI_PROGRESS_VERSION;
}

static AdiTrouble
create (AdiDatabase *database, const char *path)
{
  gint64 deadline =
      g_get_monotonic_time () + adi_database_get_patience (database) * G_TIME_SPAN_MILLISECOND;
  AdiTrouble trouble;

  /* When two programs change the journal mode at once, SQLite refuses one without waiting. */
  for (;; g_usleep (CREATE_PAUSE_MICROSECONDS)) {
    if (adi_database_run_script (database, "PRAGMA journal_mode = WAL") &&
        adi_database_begin (database)) {
      if (get_version (database) == 0)
        adi_progress_file_create_tables (database);
      adi_database_end (database);
    }
    trouble = adi_progress_file_explain (database, path);
    if (trouble != ADI_TROUBLE_BUSY || g_get_monotonic_time () >= deadline)
      return trouble;
  }
}

static AdiTrouble
check_header (AdiDatabase *database, const char *path)
{
  gint64 version = get_version (database);
  AdiTrouble trouble = adi_progress_file_explain (database, path);

  if (trouble != ADI_TROUBLE_NONE)
    return trouble;
  if (version > ADI_PROGRESS_VERSION)
    return ADI_TROUBLE_NEWER;
  if (version < ADI_PROGRESS_VERSION) {
    /* Tables without a version are some other program's. */
    if (adi_database_get_number (database, "SELECT count (*) FROM sqlite_schema", "") > 0 &&
        get_version (database) < ADI_PROGRESS_VERSION)
      return ADI_TROUBLE_SET_ASIDE;
    trouble = create (database, path);
    if (trouble != ADI_TROUBLE_NONE)
      return trouble;
  }
  adi_database_run_script (database, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                                     "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
  if (sqlite3_db_readonly (adi_database_get_handle (database), "main"))
    return ADI_TROUBLE_READ_ONLY;
  return adi_progress_file_explain (database, path);
}

gboolean
adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *immutable = g_strconcat (uri, "?immutable=1", NULL);

  adi_progress_file_abandon (database);
  return adi_database_connect (database, immutable, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

/* Reading in WAL mode needs an index file beside the store, which a bad disk may not allow. */
static void
keep_readable (AdiDatabase *database, const char *path)
{
  if (get_version (database) != ADI_PROGRESS_VERSION &&
      adi_progress_file_open_as_it_stands (database, path) &&
      get_version (database) != ADI_PROGRESS_VERSION)
    adi_database_disconnect (database);
}

AdiTrouble
adi_progress_file_open (AdiDatabase *database, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  AdiTrouble trouble;

  adi_progress_file_abandon (database);
  g_mkdir_with_parents (folder, 0700);
  if (adi_database_connect (database, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE))
    trouble = check_header (database, path);
  else
    trouble = adi_progress_file_explain (database, path);

  if (trouble == ADI_TROUBLE_NEWER || trouble == ADI_TROUBLE_SET_ASIDE)
    adi_progress_file_abandon (database);
  else if (trouble != ADI_TROUBLE_NONE)
    keep_readable (database, path);
  return trouble;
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

static int
rename_with_suffix (const char *from, const char *to, const char *suffix)
{
  g_autofree char *old_path = g_strconcat (from, suffix, NULL);
  g_autofree char *new_path = g_strconcat (to, suffix, NULL);

  return g_rename (old_path, new_path);
}

char *
adi_progress_file_set_aside (const char *path)
{
  g_autofree char *aside = g_strconcat (path, ".damaged-XXXXXX", NULL);
  /* This claims a name that no earlier damaged file has. */
  int claim = g_mkstemp (aside);

  if (claim < 0)
    return NULL;
  g_close (claim, NULL);
  rename_with_suffix (path, aside, "-wal");
  rename_with_suffix (path, aside, "-shm");
  if (g_rename (path, aside) != 0) {
    g_unlink (aside);
    return NULL;
  }
  return g_steal_pointer (&aside);
}
