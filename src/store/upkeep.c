#include "upkeep.h"

#include "copies.h"
#include "progress-file.h"

#define NEVER G_MAXINT64
#define SYNC_DELAY (G_TIME_SPAN_SECOND / 2)
#define COPY_DELAY G_TIME_SPAN_SECOND
#define COPY_INTERVAL (5 * G_TIME_SPAN_MINUTE)
#define PATIENCE_MILLISECONDS 2000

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

  adi_database_set_patience (store, PATIENCE_MILLISECONDS);
  if (adi_copies_add (store, upkeep->path))
    g_atomic_int_set (&upkeep->copied_at, get_minutes ());
  else if (adi_database_is_damaged (store) && adi_database_get_handle (store) != NULL &&
           !adi_progress_file_has_moved (store))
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

  if (g_get_monotonic_time () + delay >= chore->due)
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
