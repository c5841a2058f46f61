#include "copies.h"

#include "progress-file.h"
#include "schema.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#define PATTERN "*.copy-*-*T??????"
#define TIME_CHARS 15
#define DAY_CHARS 8
#define NUMBER_CHARS 7

/* The latest are kept, and then the last of each earlier day. */
#define N_LATEST 2
#define MAX_COPIES 5
#define MAX_BYTES ((gint64) 256 * 1000 * 1000)

#define NEVER G_MAXINT64
#define SYNC_DELAY (G_TIME_SPAN_SECOND / 2)
#define COPY_DELAY G_TIME_SPAN_SECOND
#define COPY_INTERVAL (5 * G_TIME_SPAN_MINUTE)
#define PATIENCE_MILLISECONDS 2000

static const char *
get_time (const char *copy)
{
  return copy + strlen (copy) - TIME_CHARS;
}

static void
delete_all (const char *path, const char *pattern)
{
  g_autoptr (GPtrArray) files = adi_progress_file_list (path, pattern);

  for (guint i = 0; i < files->len; i++)
    g_unlink (files->pdata[i]);
}

void
adi_copies_prune (const char *path)
{
  g_autoptr (GPtrArray) copies = adi_progress_file_list (path, PATTERN);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo) disk =
      g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);
  gint64 room = MAX_BYTES;
  guint kept = 0;

  if (disk != NULL && g_file_info_has_attribute (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE))
    room = MIN (room,
                (gint64) g_file_info_get_attribute_uint64 (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE));
  for (guint i = 0; i < copies->len; i++) {
    gboolean wanted = i < N_LATEST || strncmp (get_time (copies->pdata[i]),
                                               get_time (copies->pdata[i - 1]), DAY_CHARS) != 0;

    if (wanted)
      room -= adi_progress_file_measure (copies->pdata[i]);
    if (i > 0 && (!wanted || room < 0 || ++kept >= MAX_COPIES))
      g_unlink (copies->pdata[i]);
  }
  /* What a kill left half written. */
  delete_all (path, PATTERN ".*");
}

static gboolean
write_next (AdiDatabase *snapshot, const char *path)
{
  g_autoptr (GPtrArray) copies = adi_progress_file_list (path, PATTERN);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%dT%H%M%S");
  guint last = copies->len > 0 ? strtoul (get_time (copies->pdata[0]) - NUMBER_CHARS, NULL, 10) : 0;
  g_autofree char *name = g_strdup_printf ("%s.copy-%06u-%s", path, last + 1, time);

  return adi_progress_file_save (snapshot, name, FALSE, NULL);
}

/* Adds none if the store is damaged, which @store then says. It connects @store itself. */
static gboolean
add_copy (AdiDatabase *store, const char *path)
{
  g_autoptr (AdiDatabase) snapshot = adi_database_new ();

  adi_database_connect_to_memory (snapshot);
  /* The transaction lasts until the copy is in place, so that no erasing can overtake it. */
  if (!adi_progress_file_open (store, path) || !adi_database_run_script (store, "BEGIN") ||
      adi_schema_get_version (store) == 0 || !adi_database_copy (snapshot, store))
    return FALSE;
  if (!adi_schema_is_sound (snapshot)) {
    store->damaged = TRUE;
    return FALSE;
  }
  if (!write_next (snapshot, path))
    return FALSE;
  adi_copies_prune (path);
  return TRUE;
}

GDateTime *
adi_copies_load_newest (AdiDatabase *memory, const char *path)
{
  g_autoptr (GPtrArray) copies = adi_progress_file_list (path, PATTERN);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();

  for (guint i = 0; i < copies->len; i++)
    if (adi_progress_file_load (memory, copies->pdata[i]) && adi_schema_is_sound (memory))
      return g_date_time_new_from_iso8601 (get_time (copies->pdata[i]), zone);
  adi_database_disconnect (memory);
  return NULL;
}

/* The file keeps its version. One that is too damaged to be changed is deleted. */
static gboolean
erase_from (const char *path, AdiDatabase *store)
{
  /* Each runs if the file has the table. A pupil who has left an erased group stays. An upgrade may
   * have changed ids, so a file from before it loses whoever the store no longer knows. */
  static const char *const deletions[][2] = {
    { "players", "DELETE FROM players WHERE id NOT IN alive AND (id IN erased OR ?)" },
    { "tasks", "DELETE FROM tasks WHERE id IN erased" },
    { "groups",
      "UPDATE OR IGNORE players SET group_id = 0 WHERE id IN alive AND group_id IN erased" },
    { "groups", "DELETE FROM groups WHERE id IN erased" },
    { "classes", "DELETE FROM classes" },
    { "wastebasket", "DELETE FROM wastebasket" },
  };
  g_autoptr (AdiDatabase) copy = adi_database_new ();

  if (!adi_progress_file_load (copy, path) && !copy->damaged)
    return FALSE;
  adi_database_run_script (copy, "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
                                 "CREATE TEMP TABLE erased (id); CREATE TEMP TABLE alive (id)");
  adi_database_copy_rows (copy, "INSERT INTO erased VALUES (?)", store,
                          "SELECT id FROM deletions WHERE changes % 2 AND kind != 'lists'"
                          " EXCEPT SELECT id FROM wastebasket",
                          FALSE);
  adi_database_copy_rows (copy, "INSERT INTO alive VALUES (?)", store,
                          "SELECT id FROM players UNION SELECT id FROM aliases", FALSE);
  /* With no list of the living, everyone would go. */
  if (store->failure != 0)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (deletions); i++)
    if (adi_database_get_number (copy, "SELECT 1 FROM pragma_table_info (?)", "s", deletions[i][0]))
      adi_database_run (copy, deletions[i][1], "i", strstr (path, ".sqlite.version-") != NULL);
  if (adi_database_run_script (copy, "VACUUM"))
    return adi_progress_file_save (copy, path, FALSE, NULL);
  return copy->damaged && g_unlink (path) == 0;
}

gboolean
adi_copies_erase_traces (AdiDatabase *store, gpointer path)
{
  static const char *const patterns[] = { "*.copy-*", "*.version-*", "replaced-*" };
  gboolean done;

  adi_database_run_script (store, "VACUUM");
  /* With no room for that, the rows are still overwritten once the log is emptied. */
  adi_database_take_failure (store);
  /* A checkpoint that a reader holds up does not fail: it answers 1, and leaves the log as it is.
   */
  done = adi_database_get_number (store, "PRAGMA wal_checkpoint (TRUNCATE)", "") == 0;
  delete_all (path, "*.damaged-*");
  delete_all (path, "*.sqlite.new*");
  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (GPtrArray) files = adi_progress_file_list (path, patterns[i]);

    for (guint j = 0; j < files->len; j++)
      done &= erase_from (files->pdata[j], store);
  }
  return adi_database_take_failure (store) == 0 && done;
}

typedef struct {
  AdiUpkeep *upkeep;
  void (*run) (AdiUpkeep *upkeep);
  gint64 due;
  GThread *thread;
} Chore;

struct _AdiUpkeep {
  const char *path;
  GMutex mutex;
  GCond woken;
  gboolean stopping;
  int damaged;
  int copied_at; /* In real minutes, which go on while the computer sleeps. */
  Chore sync;
  Chore copy;
};

static int
get_minutes (void)
{
  return (int) (g_get_real_time () / G_TIME_SPAN_MINUTE);
}

static void
sync_logs (AdiUpkeep *upkeep)
{
  if (!adi_progress_file_sync_logs (upkeep->path))
    g_atomic_int_set (&upkeep->damaged, TRUE);
}

static void
make_copy (AdiUpkeep *upkeep)
{
  g_autoptr (AdiDatabase) store = adi_database_new ();

  store->patience = PATIENCE_MILLISECONDS;
  if (add_copy (store, upkeep->path))
    g_atomic_int_set (&upkeep->copied_at, get_minutes ());
  else if (store->damaged && store->handle != NULL && !adi_progress_file_has_moved (store))
    g_atomic_int_set (&upkeep->damaged, TRUE);
  adi_database_abandon (store);
}

static gpointer
serve (gpointer data)
{
  Chore *chore = data;
  AdiUpkeep *upkeep = chore->upkeep;

  g_mutex_lock (&upkeep->mutex);
  while (!upkeep->stopping || chore->due != NEVER) {
    if (chore->due == NEVER) {
      g_cond_wait (&upkeep->woken, &upkeep->mutex);
    } else if (upkeep->stopping ||
               !g_cond_wait_until (&upkeep->woken, &upkeep->mutex, chore->due)) {
      chore->due = NEVER;
      g_mutex_unlock (&upkeep->mutex);
      chore->run (upkeep);
      g_mutex_lock (&upkeep->mutex);
    }
  }
  g_mutex_unlock (&upkeep->mutex);
  return NULL;
}

static void
schedule (Chore *chore, gint64 delay)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&chore->upkeep->mutex);

  if (chore->upkeep->path == NULL || g_get_monotonic_time () + delay >= chore->due)
    return;
  chore->due = g_get_monotonic_time () + delay;
  g_cond_broadcast (&chore->upkeep->woken);
  if (chore->thread == NULL)
    chore->thread = g_thread_new ("upkeep", serve, chore);
}

void
adi_upkeep_ask_for_sync (AdiUpkeep *upkeep)
{
  schedule (&upkeep->sync, SYNC_DELAY);
}

void
adi_upkeep_ask_for_copy (AdiUpkeep *upkeep, gboolean urgent)
{
  gint64 age = ABS (get_minutes () - g_atomic_int_get (&upkeep->copied_at)) * G_TIME_SPAN_MINUTE;

  schedule (&upkeep->copy, urgent || age >= COPY_INTERVAL ? COPY_DELAY : COPY_INTERVAL - age);
}

gboolean
adi_upkeep_take_damage (AdiUpkeep *upkeep)
{
  return g_atomic_int_compare_and_exchange (&upkeep->damaged, TRUE, FALSE);
}

AdiUpkeep *
adi_upkeep_new (const char *path)
{
  AdiUpkeep *upkeep = g_new0 (AdiUpkeep, 1);

  upkeep->path = path;
  upkeep->sync = (Chore){ upkeep, sync_logs, NEVER, NULL };
  upkeep->copy = (Chore){ upkeep, make_copy, NEVER, NULL };
  g_mutex_init (&upkeep->mutex);
  g_cond_init (&upkeep->woken);
  return upkeep;
}

void
adi_upkeep_free (AdiUpkeep *upkeep)
{
  g_mutex_lock (&upkeep->mutex);
  upkeep->stopping = TRUE;
  g_cond_broadcast (&upkeep->woken);
  g_mutex_unlock (&upkeep->mutex);
  g_clear_pointer (&upkeep->sync.thread, g_thread_join);
  g_clear_pointer (&upkeep->copy.thread, g_thread_join);
  g_mutex_clear (&upkeep->mutex);
  g_cond_clear (&upkeep->woken);
  g_free (upkeep);
}
