#include "checkpointer.h"

#include "progress-file.h"

#include <sqlite3.h>

#define PAGES_PER_CHECKPOINT 1000
/* The work waits for a pause this long, so that no move waits for it, */
#define QUIET_MICROSECONDS 50000
/* unless the moves never pause and the log grows to this size. */
#define MAX_LOG_PAGES 16000

struct _AdiCheckpointer {
  char *path;
  GThread *thread;
  gboolean warm;
  int running;
  GMutex write_lock; /* It also guards the rest. */
  GCond hurry_changed;
  gboolean hurry;
  int pages;
  gint64 last_commit;
};

AdiCheckpointer *
adi_checkpointer_new (const char *path)
{
  AdiCheckpointer *checkpointer = g_new0 (AdiCheckpointer, 1);

  checkpointer->path = g_strdup (path);
  g_mutex_init (&checkpointer->write_lock);
  g_cond_init (&checkpointer->hurry_changed);
  return checkpointer;
}

void
adi_checkpointer_free (AdiCheckpointer *checkpointer)
{
  adi_checkpointer_join (checkpointer);
  g_cond_clear (&checkpointer->hurry_changed);
  g_mutex_clear (&checkpointer->write_lock);
  g_free (checkpointer->path);
  g_free (checkpointer);
}

/* Returns whether the log has grown too long. */
static gboolean
wait_for_pause (AdiCheckpointer *checkpointer)
{
  gboolean too_long;

  g_mutex_lock (&checkpointer->write_lock);
  while (!checkpointer->hurry && checkpointer->pages <= MAX_LOG_PAGES &&
         g_get_monotonic_time () < checkpointer->last_commit + QUIET_MICROSECONDS)
    g_cond_wait_until (&checkpointer->hurry_changed, &checkpointer->write_lock,
                       checkpointer->last_commit + QUIET_MICROSECONDS);
  too_long = checkpointer->pages > MAX_LOG_PAGES;
  g_mutex_unlock (&checkpointer->write_lock);
  return too_long;
}

/* Whether the whole log is now in the file. */
static gboolean
copy_log (AdiDatabase *database)
{
  g_autoptr (AdiRows) rows = adi_database_query (database, "PRAGMA wal_checkpoint (PASSIVE)", "");

  return adi_rows_next (rows) && adi_rows_get_number (rows, 0) == 0 &&
         adi_rows_get_number (rows, 1) == adi_rows_get_number (rows, 2);
}

/* Failures are left for the next move to meet and report. */
static gpointer
run (gpointer data)
{
  AdiCheckpointer *checkpointer = data;
  g_autoptr (AdiDatabase) database = adi_database_new ();
  gboolean too_long = wait_for_pause (checkpointer);

  if (adi_database_connect (database, checkpointer->path, SQLITE_OPEN_READWRITE) &&
      adi_database_run_script (database, "PRAGMA synchronous = NORMAL") &&
      (copy_log (database) || too_long)) {
    g_mutex_lock (&checkpointer->write_lock);
    if (too_long)
      copy_log (database);
    /* The first write to a log that is all copied starts it anew. This one changes nothing. */
    adi_database_run_script (database,
                             "PRAGMA application_id = " G_STRINGIFY (ADI_PROGRESS_APPLICATION_ID));
    g_mutex_unlock (&checkpointer->write_lock);
  }
  adi_progress_file_abandon (database);
  g_atomic_int_set (&checkpointer->running, FALSE);
  return NULL;
}

static void
start (AdiCheckpointer *checkpointer)
{
  if (!g_atomic_int_compare_and_exchange (&checkpointer->running, FALSE, TRUE))
    return;
  g_clear_pointer (&checkpointer->thread, g_thread_join);
  checkpointer->hurry = FALSE;
  checkpointer->thread = g_thread_new ("checkpoint", run, checkpointer);
}

/* SQLite calls this inside a write, so the lock is held. */
static int
on_commit (void *data, sqlite3 *handle, const char *name, int pages)
{
  AdiCheckpointer *checkpointer = data;

  checkpointer->warm = TRUE;
  checkpointer->pages = pages;
  checkpointer->last_commit = g_get_monotonic_time ();
  if (pages >= PAGES_PER_CHECKPOINT)
    start (checkpointer);
  return SQLITE_OK;
}

void
adi_checkpointer_watch (AdiCheckpointer *checkpointer, AdiDatabase *database)
{
  sqlite3_wal_hook (adi_database_get_handle (database), on_commit, checkpointer);
}

void
adi_checkpointer_warm_up (AdiCheckpointer *checkpointer)
{
  if (!checkpointer->warm)
    start (checkpointer);
  checkpointer->warm = TRUE;
}

void
adi_checkpointer_join (AdiCheckpointer *checkpointer)
{
  g_mutex_lock (&checkpointer->write_lock);
  checkpointer->hurry = TRUE;
  g_cond_signal (&checkpointer->hurry_changed);
  g_mutex_unlock (&checkpointer->write_lock);
  g_clear_pointer (&checkpointer->thread, g_thread_join);
}

GMutex *
adi_checkpointer_get_write_lock (AdiCheckpointer *checkpointer)
{
  return &checkpointer->write_lock;
}
