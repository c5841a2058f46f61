#include "progress.h"

#include "checkpointer.h"
#include "progress-file.h"
#include "progress-private.h"

/* In milliseconds. */
#define FRAME_PATIENCE 4
#define OPEN_PATIENCE 500
#define EDIT_PATIENCE 1000
#define FLUSH_PATIENCE 5000
#define FIRST_RETRY 20
#define LAST_RETRY 5000
#define QUEUE_DELAY 1000

#define MAX_UNSAVED 20000

typedef struct {
  const AdiChangeKind *kind;
  gpointer data;
} Change;

struct _AdiProgress {
  GObject parent_instance;
  char *path;
  char *set_aside_path;
  AdiDatabase *database;
  AdiCheckpointer *checkpointer;
  gboolean writable;
  AdiTrouble trouble;
  AdiTrouble announced;
  GQueue unsaved;
  guint timer;
  guint retry_delay;
  GHashTable *journals;
};

enum {
  TROUBLE_CHANGED,
  PLAYERS_CHANGED,
  ROUNDS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (AdiProgress, adi_progress, G_TYPE_OBJECT)
G_DEFINE_QUARK (adi - progress - error - quark, adi_progress_error)

gboolean
adi_progress_refuse (GError **error, AdiProgressError code)
{
  g_set_error (error, ADI_PROGRESS_ERROR, code, "The progress store refused with code %d", code);
  return FALSE;
}

static void
free_change (gpointer data)
{
  Change *change = data;

  change->kind->free (change->data);
  g_free (change);
}

static void
set_aside_and_open (AdiProgress *self)
{
  char *aside;

  adi_progress_file_abandon (self->database);
  aside = adi_progress_file_set_aside (self->path);
  if (aside == NULL) {
    self->trouble = ADI_TROUBLE_READ_ONLY;
    return;
  }
  g_free (self->set_aside_path);
  self->set_aside_path = aside;
  self->trouble = adi_progress_file_open (self->database, self->path);
}

static void
reopen (AdiProgress *self)
{
  gboolean moved = adi_progress_file_has_moved (self->database);
  gboolean damaged = self->writable && adi_database_is_damaged (self->database);

  adi_checkpointer_join (self->checkpointer);
  if (damaged || moved)
    adi_players_rescue (self, self->database);
  self->trouble = adi_progress_file_open (self->database, self->path);
  if (self->trouble == ADI_TROUBLE_SET_ASIDE ||
      (self->trouble == ADI_TROUBLE_NONE && damaged && !moved))
    set_aside_and_open (self);
  if (self->trouble == ADI_TROUBLE_SET_ASIDE)
    self->trouble = ADI_TROUBLE_DISK_FAILED;
  self->writable = self->trouble == ADI_TROUBLE_NONE;
  if (self->writable)
    adi_checkpointer_watch (self->checkpointer, self->database);
}

static gboolean
get_ready_to_write (AdiProgress *self)
{
  if (self->trouble != ADI_TROUBLE_NEWER &&
      (!self->writable || adi_database_is_damaged (self->database) ||
       adi_progress_file_has_moved (self->database)))
    reopen (self);
  return self->writable;
}

static gboolean
transact (AdiProgress *self, void (*write) (AdiDatabase *, gpointer), gpointer data)
{
  GMutex *lock = adi_checkpointer_get_write_lock (self->checkpointer);
  gboolean newer = FALSE;

  g_mutex_lock (lock);
  if (adi_database_begin (self->database)) {
    /* A newer program may have converted the file since it was opened. */
    newer = adi_progress_file_is_newer (self->database);
    if (!newer)
      write (self->database, data);
    adi_database_end (self->database);
  }
  g_mutex_unlock (lock);
  self->trouble = adi_progress_file_explain (self->database, self->path);
  if (newer)
    reopen (self);
  return !newer && self->trouble == ADI_TROUBLE_NONE;
}

/* Returns whether nothing is left in line. */
static gboolean
write_unsaved (AdiProgress *self, guint patience)
{
  gint64 deadline = G_MAXINT64;
  gboolean met_damage = FALSE;

  adi_database_set_patience (self->database, patience);
  while (self->unsaved.length > 0 && g_get_monotonic_time () < deadline &&
         get_ready_to_write (self)) {
    Change *change = g_queue_peek_head (&self->unsaved);

    if (transact (self, change->kind->write, change->data)) {
      if (change->kind->written != NULL)
        change->kind->written (change->data);
      free_change (g_queue_pop_head (&self->unsaved));
    } else if (self->trouble == ADI_TROUBLE_SET_ASIDE && !met_damage) {
      met_damage = TRUE;
    } else {
      break;
    }
    /* Only the backlog of a fault is spread over several frames. */
    if (patience <= FRAME_PATIENCE && self->announced > ADI_TROUBLE_SET_ASIDE)
      deadline = MIN (deadline, g_get_monotonic_time () + FRAME_PATIENCE * G_TIME_SPAN_MILLISECOND);
  }
  return self->unsaved.length == 0;
}

static gboolean
on_timer (gpointer data)
{
  AdiProgress *self = data;

  self->timer = 0;
  adi_progress_write (self);
  return G_SOURCE_REMOVE;
}

/* Tells of a change in the trouble, and arranges to write what is left. */
static void
settle (AdiProgress *self)
{
  AdiTrouble trouble = self->trouble;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (trouble == ADI_TROUBLE_NONE)
    self->retry_delay = 0;
  if (self->unsaved.length > 0 && trouble != ADI_TROUBLE_NEWER) {
    self->retry_delay = CLAMP (2 * self->retry_delay, FIRST_RETRY, LAST_RETRY);
    self->timer = g_timeout_add (self->retry_delay, on_timer, self);
    /* A fault is not over until its backlog is written. */
    if (trouble == ADI_TROUBLE_NONE)
      trouble = self->announced;
  }
  if (trouble == ADI_TROUBLE_NONE && self->set_aside_path != NULL)
    trouble = ADI_TROUBLE_SET_ASIDE;
  if (trouble != self->announced) {
    self->announced = trouble;
    g_signal_emit (self, signals[TROUBLE_CHANGED], 0);
  }
}

void
adi_progress_queue (AdiProgress *self, const AdiChangeKind *kind, gpointer data)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ kind, data };
  if (self->unsaved.length >= MAX_UNSAVED)
    free_change (g_queue_pop_head (&self->unsaved));
  g_queue_push_tail (&self->unsaved, change);
  if (self->timer == 0)
    self->timer = g_timeout_add (QUEUE_DELAY, on_timer, self);
}

void
adi_progress_queue_first (AdiProgress *self, const AdiChangeKind *kind, gpointer data)
{
  adi_progress_queue (self, kind, data);
  g_queue_push_head_link (&self->unsaved, g_queue_pop_tail_link (&self->unsaved));
}

void
adi_progress_write (AdiProgress *self)
{
  /* A lock that outlasted one wait is not waited for again at each move. */
  write_unsaved (self, self->trouble == ADI_TROUBLE_BUSY ? 0 : FRAME_PATIENCE);
  settle (self);
}

gboolean
adi_progress_flush (AdiProgress *self)
{
  gboolean done = write_unsaved (self, FLUSH_PATIENCE);

  settle (self);
  return done;
}

gboolean
adi_progress_write_now (AdiProgress *self, void (*write) (AdiDatabase *, gpointer), gpointer data,
                        gboolean erase, GError **error)
{
  GMutex *lock = adi_checkpointer_get_write_lock (self->checkpointer);
  gboolean done = write_unsaved (self, EDIT_PATIENCE) && get_ready_to_write (self) &&
                  transact (self, write, data);

  if (done && erase) {
    adi_checkpointer_join (self->checkpointer);
    g_mutex_lock (lock);
    adi_database_run_script (self->database, "VACUUM");
    g_mutex_unlock (lock);
    adi_checkpointer_join (self->checkpointer);
    /* With no room for the copy, the rows are still overwritten once the log is emptied. */
    adi_database_take_failure (self->database);
    adi_database_run_script (self->database, "PRAGMA wal_checkpoint (TRUNCATE)");
  }
  if (self->trouble == ADI_TROUBLE_SET_ASIDE)
    reopen (self);
  settle (self);
  return done || adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_SAVED);
}

GPtrArray *
adi_progress_list_unsaved (AdiProgress *self, const AdiChangeKind *kind)
{
  GPtrArray *found = g_ptr_array_new ();

  for (GList *link = self->unsaved.head; link != NULL; link = link->next) {
    Change *change = link->data;

    if (change->kind == kind)
      g_ptr_array_add (found, change->data);
  }
  return found;
}

AdiDatabase *
adi_progress_get_database (AdiProgress *self)
{
  /* Damage that an earlier read met is dealt with before the next one. */
  if (self->writable && adi_database_is_damaged (self->database) &&
      !adi_database_is_reading (self->database)) {
    reopen (self);
    write_unsaved (self, EDIT_PATIENCE);
    settle (self);
  }
  return self->database;
}

AdiTrouble
adi_progress_get_trouble (AdiProgress *self)
{
  adi_progress_get_database (self);
  return self->announced;
}

gboolean
adi_progress_is_readable (AdiProgress *self)
{
  AdiDatabase *database = adi_progress_get_database (self);

  return adi_database_get_handle (database) != NULL && !adi_database_is_damaged (database);
}

const char *
adi_progress_get_set_aside_path (AdiProgress *self)
{
  return self->set_aside_path;
}

void
adi_progress_warm_up (AdiProgress *self)
{
  if (self->writable)
    adi_checkpointer_warm_up (self->checkpointer);
}

GHashTable *
adi_progress_get_journals (AdiProgress *self)
{
  return self->journals;
}

void
adi_progress_emit_players_changed (AdiProgress *self)
{
  g_signal_emit (self, signals[PLAYERS_CHANGED], 0);
}

void
adi_progress_emit_rounds_changed (AdiProgress *self)
{
  g_signal_emit (self, signals[ROUNDS_CHANGED], 0);
}

static void
adi_progress_finalize (GObject *object)
{
  AdiProgress *self = ADI_PROGRESS (object);

  write_unsaved (self, FLUSH_PATIENCE);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->unsaved, free_change);
  adi_checkpointer_free (self->checkpointer);
  if (adi_database_is_damaged (self->database))
    adi_progress_file_abandon (self->database);
  adi_database_free (self->database);
  g_hash_table_unref (self->journals);
  g_free (self->set_aside_path);
  g_free (self->path);
  G_OBJECT_CLASS (adi_progress_parent_class)->finalize (object);
}

static void
adi_progress_class_init (AdiProgressClass *klass)
{
  static const char *const names[] = { "trouble-changed", "players-changed", "rounds-changed" };

  G_OBJECT_CLASS (klass)->finalize = adi_progress_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], ADI_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
adi_progress_init (AdiProgress *self)
{
  self->path = g_build_filename (g_get_user_data_dir (), "adivina", "progress.sqlite", NULL);
  self->database = adi_database_new ();
  self->checkpointer = adi_checkpointer_new (self->path);
  self->journals = g_hash_table_new (NULL, NULL);
}

AdiProgress *
adi_progress_open (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);

  adi_database_set_patience (self->database, OPEN_PATIENCE);
  reopen (self);
  settle (self);
  return self;
}
