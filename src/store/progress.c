#include "progress.h"

#include "merge.h"
#include "preview.h"
#include "progress-file.h"
#include "progress-private.h"
#include "salvage.h"
#include "shared-folder.h"
#include "worker.h"

#include <sqlite3.h>

/* In milliseconds. */
#define FRAME_PATIENCE 4
#define SHARED_PATIENCE 250 /* There, each move of another computer waits for the disk. */
#define READ_PATIENCE 500
#define EDIT_PATIENCE 1000
#define FIRST_RETRY 20
#define LAST_RETRY 5000
#define QUEUE_DELAY 1000
#define ERASE_DELAY 5000

#define CHANGES_PER_TRANSACTION 256

struct _AdiProgress {
  GObject parent_instance;
  char *path;
  char *set_aside_path;
  AdiDatabase *database;
  AdiPreview preview;
  gboolean writable;
  guint move_patience;
  gboolean flush_failed; /* Quitting has waited once, and need not wait again. */
  gboolean unseen;       /* The next read must wait for a change in line. */
  gboolean rescued;      /* What was read before is out of date. */
  AdiTrouble trouble;
  AdiTrouble notice;
  AdiTrouble announced;
  GQueue unsaved;
  gint64 data_version;
  guint batches;
  guint timer;
  guint erase_timer;
  guint retry_delay;
  AdiWorker *worker;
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

static void
free_change (gpointer data)
{
  AdiChange *change = data;

  change->kind->free (change->data);
  g_free (change);
}

void
adi_progress_give_notice (AdiProgress *self, AdiTrouble notice)
{
  self->notice = MAX (self->notice, notice);
}

static void
write_merge (AdiDatabase *database, gpointer rescued)
{
  adi_merge_stores (database, rescued);
}

/* What a file had before it was deleted or renamed goes first, as other changes may need it. */
static void
carry_over (AdiProgress *self)
{
  static const AdiChangeKind merge = {
    .write = write_merge,
    .free = (GDestroyNotify) adi_database_free,
  };

  adi_progress_queue (self, &merge, adi_salvage (self->database, NULL));
  g_queue_push_head_link (&self->unsaved, g_queue_pop_tail_link (&self->unsaved));
}

static void
reopen (AdiProgress *self)
{
  gboolean moved = adi_progress_file_has_moved (self->database);

  if (moved)
    carry_over (self);
  if (!moved && self->writable && adi_database_is_damaged (self->database))
    self->trouble = ADI_TROUBLE_SET_ASIDE;
  else
    self->trouble = adi_progress_file_open (self->database, self->path);
  if (self->trouble == ADI_TROUBLE_SET_ASIDE) {
    g_clear_pointer (&self->set_aside_path, g_free);
    self->trouble =
        adi_progress_file_replace_damaged (self->database, self->path, &self->set_aside_path);
    if (self->trouble < ADI_TROUBLE_BUSY) {
      adi_progress_give_notice (self, self->trouble);
      self->rescued = TRUE;
      self->trouble = adi_progress_file_open (self->database, self->path);
    }
  }
  if (self->trouble != ADI_TROUBLE_NONE && self->trouble < ADI_TROUBLE_BUSY)
    self->trouble = ADI_TROUBLE_DISK_FAILED;
  self->writable = self->trouble == ADI_TROUBLE_NONE;
  self->data_version = 0;
}

static gboolean
get_ready_to_write (AdiProgress *self)
{
  if (self->worker != NULL || adi_database_is_reading (self->database))
    return FALSE;
  /* Writing to the log would go on as if nothing had happened. */
  if (adi_progress_file_is_empty (self->path))
    adi_database_mark_damaged (self->database);
  if (self->trouble != ADI_TROUBLE_NEWER &&
      (!self->writable || adi_progress_file_is_damaged (self->database) ||
       adi_progress_file_has_moved (self->database)))
    reopen (self);
  return self->writable;
}

/* Writes @count changes from @first on. Returns the trouble, which it keeps if it is a fault. */
static AdiTrouble
transact (AdiProgress *self, GList *first, guint count)
{
  gboolean newer = FALSE;
  AdiTrouble trouble;

  if (adi_database_begin (self->database)) {
    /* A newer program may have converted the file since it was opened. */
    newer = adi_schema_get_version (self->database) > ADI_PROGRESS_VERSION;
    for (GList *link = first; !newer && count > 0; link = link->next, count--) {
      AdiChange *change = link->data;

      change->kind->write (self->database, change->data);
    }
    adi_database_end (self->database);
  }
  trouble = adi_progress_file_explain (self->database, self->path);
  self->trouble = trouble >= ADI_TROUBLE_BUSY ? trouble : ADI_TROUBLE_NONE;
  if (newer)
    reopen (self);
  return newer ? ADI_TROUBLE_NEWER : trouble;
}

/* Returns whether nothing is left in line. */
static gboolean
write_unsaved (AdiProgress *self, guint patience)
{
  gint64 deadline = G_MAXINT64;
  guint limit = CHANGES_PER_TRANSACTION;
  gboolean met_damage = FALSE;

  adi_database_set_patience (self->database, patience);
  while (self->unsaved.length > 0 && g_get_monotonic_time () < deadline &&
         get_ready_to_write (self)) {
    guint count = MIN (self->unsaved.length, limit);
    AdiTrouble trouble = transact (self, self->unsaved.head, count);

    if (trouble == ADI_TROUBLE_NONE) {
      adi_preview_stop (&self->preview);
      for (; count > 0; count--) {
        AdiChange *change = g_queue_pop_head (&self->unsaved);

        if (change->kind->written != NULL)
          change->kind->written (change->data);
        free_change (change);
      }
    } else if (trouble == ADI_TROUBLE_REFUSED && count > 1) {
      limit = 1;
    } else if (trouble == ADI_TROUBLE_REFUSED) {
      /* It never will fit, and must not hold up the rest. */
      free_change (g_queue_pop_head (&self->unsaved));
      adi_progress_give_notice (self, trouble);
    } else if (trouble == ADI_TROUBLE_SET_ASIDE && !met_damage) {
      met_damage = TRUE;
    } else {
      self->trouble = trouble == ADI_TROUBLE_SET_ASIDE ? ADI_TROUBLE_DISK_FAILED : trouble;
      break;
    }
    /* Only the backlog of a fault is spread over several frames. */
    if (patience < EDIT_PATIENCE && self->announced >= ADI_TROUBLE_BUSY)
      deadline = MIN (deadline, g_get_monotonic_time () + FRAME_PATIENCE * G_TIME_SPAN_MILLISECOND);
  }
  adi_database_set_patience (self->database, self->trouble == ADI_TROUBLE_BUSY ? 0 : READ_PATIENCE);
  return self->unsaved.length == 0;
}

static gboolean on_timer (gpointer data);

static void
start_timer (AdiProgress *self, guint delay)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (delay, on_timer, self);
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
    start_timer (self, self->retry_delay);
    /* A fault is not over until its backlog is written. */
    if (trouble == ADI_TROUBLE_NONE && self->announced >= ADI_TROUBLE_BUSY)
      trouble = self->announced;
  }
  if (self->rescued)
    start_timer (self, 0);
  if (self->writable && self->unsaved.length == 0 && self->worker == NULL)
    adi_preview_stop (&self->preview);
  trouble = MAX (trouble, self->notice);
  if (trouble != self->announced) {
    self->announced = trouble;
    g_signal_emit (self, signals[TROUBLE_CHANGED], 0);
  }
}

static void
write_briefly (AdiProgress *self)
{
  /* A lock that outlasted one wait is not waited for again at each move. */
  write_unsaved (self, self->trouble == ADI_TROUBLE_BUSY ? 0 : self->move_patience);
  settle (self);
}

/* Damage that a read has met is dealt with before the next one. */
static void
mend (AdiProgress *self)
{
  if (self->writable && !adi_database_is_reading (self->database) &&
      adi_progress_file_is_damaged (self->database)) {
    get_ready_to_write (self);
    write_briefly (self);
  }
}

void
adi_progress_rescue (AdiProgress *self)
{
  adi_database_mark_damaged (self->database);
  mend (self);
}

/* It changes whenever another connection commits. */
static gint64
get_data_version (AdiProgress *self)
{
  return adi_database_get_number (self->database, "PRAGMA data_version", "");
}

void
adi_progress_refresh (AdiProgress *self)
{
  gint64 before = self->data_version;

  if (!get_ready_to_write (self))
    return;
  settle (self);
  self->data_version = get_data_version (self) ?: before;
  if (self->data_version != before) {
    adi_progress_emit_players_changed (self);
    adi_progress_emit_rounds_changed (self);
  }
}

static gboolean
on_timer (gpointer data)
{
  AdiProgress *self = data;
  gboolean rescued;

  self->timer = 0;
  mend (self);
  rescued = self->rescued;
  self->rescued = FALSE;
  write_briefly (self);
  if (rescued) {
    adi_progress_emit_players_changed (self);
    adi_progress_emit_rounds_changed (self);
  }
  return G_SOURCE_REMOVE;
}

static void
on_alarm (gpointer self)
{
  start_timer (self, 0);
}

void
adi_progress_queue (AdiProgress *self, const AdiChangeKind *kind, gpointer data)
{
  AdiChange change = { kind, data, FALSE };

  g_queue_push_tail (&self->unsaved, g_memdup2 (&change, sizeof change));
  self->unseen |= !kind->lazy;
  self->flush_failed = FALSE;
  if (self->timer == 0)
    start_timer (self, QUEUE_DELAY);
}

void
adi_progress_write (AdiProgress *self)
{
  if (self->batches == 0)
    write_briefly (self);
}

void
adi_progress_begin_batch (AdiProgress *self)
{
  self->batches++;
}

void
adi_progress_end_batch (AdiProgress *self)
{
  self->batches--;
  adi_progress_write (self);
}

static void
wait_for_worker (AdiProgress *self)
{
  while (self->worker != NULL)
    adi_worker_wait (self->worker);
}

static gboolean
write_all (AdiProgress *self)
{
  gboolean done;

  wait_for_worker (self);
  done = write_unsaved (self, EDIT_PATIENCE);
  self->flush_failed = !done;
  settle (self);
  return done;
}

gboolean
adi_progress_write_now (AdiProgress *self, void (*write) (AdiDatabase *, gpointer), gpointer data,
                        GError **error)
{
  AdiChangeKind kind = { .write = write };
  GList link = { .data = &(AdiChange){ &kind, data, FALSE } };
  gboolean done = write_all (self);

  done = done && get_ready_to_write (self) && write_unsaved (self, EDIT_PATIENCE);
  adi_database_set_patience (self->database, EDIT_PATIENCE);
  done = done && transact (self, &link, 1) == ADI_TROUBLE_NONE;
  mend (self);
  settle (self);
  return done || adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_SAVED);
}

static void
on_worker_done (gpointer data)
{
  AdiProgress *self = data;

  self->worker = NULL;
  adi_preview_stop (&self->preview);
  write_briefly (self);
}

void
adi_progress_work_async (AdiProgress *self, AdiWork work, gpointer data,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  if (!write_all (self) || !get_ready_to_write (self)) {
    g_task_return_boolean (task, FALSE);
    return;
  }
  /* In a shared folder, the worker's lock keeps readers out too. */
  adi_preview_start (&self->preview, self->database, self->path, &self->unsaved);
  self->worker = adi_worker_start (self->path, work, data, task, on_worker_done, self);
}

gboolean
adi_progress_work_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), NULL) ||
         adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_SAVED);
}

static void
erase_now (gpointer data)
{
  AdiProgress *self = data;

  g_clear_handle_id (&self->erase_timer, g_source_remove);
  adi_progress_work_async (self, adi_progress_file_erase_traces, NULL, NULL, NULL);
}

/* Deletions come in runs, and each would have to wait for the rewrite after the one before. */
void
adi_progress_erase_traces (AdiProgress *self)
{
  g_clear_handle_id (&self->erase_timer, g_source_remove);
  self->erase_timer = g_timeout_add_once (ERASE_DELAY, erase_now, self);
}

gboolean
adi_progress_flush (AdiProgress *self)
{
  if (self->erase_timer != 0)
    erase_now (self);
  return write_all (self);
}

GPtrArray *
adi_progress_list_unsaved (AdiProgress *self, const AdiChangeKind *kind)
{
  GPtrArray *found = g_ptr_array_new ();

  for (GList *link = self->unsaved.head; link != NULL; link = link->next) {
    AdiChange *change = link->data;

    if (change->kind == kind)
      g_ptr_array_add (found, change->data);
  }
  return found;
}

AdiDatabase *
adi_progress_get_database (AdiProgress *self)
{
  mend (self);
  if (adi_database_is_reading (self->database))
    return self->database;
  if (self->unseen && self->unsaved.length > 0 && self->trouble == ADI_TROUBLE_NONE)
    write_briefly (self);
  self->unseen &= self->unsaved.length > 0;
  return self->unseen || !self->writable || self->worker != NULL
             ? adi_preview_get (&self->preview, self->database, self->path, &self->unsaved)
             : self->database;
}

AdiTrouble
adi_progress_get_trouble (AdiProgress *self)
{
  mend (self);
  return self->announced;
}

void
adi_progress_dismiss_notice (AdiProgress *self)
{
  self->notice = ADI_TROUBLE_NONE;
  settle (self);
}

gboolean
adi_progress_is_readable (AdiProgress *self)
{
  AdiDatabase *database = adi_progress_get_database (self);

  return (database != self->preview.database || self->preview.whole) &&
         !adi_database_is_damaged (database) &&
         (adi_database_take_failure (database) & 0xff) != SQLITE_BUSY;
}

const char *
adi_progress_get_set_aside_path (AdiProgress *self)
{
  return self->set_aside_path;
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

  if (self->erase_timer != 0)
    erase_now (self);
  wait_for_worker (self);
  write_unsaved (self, self->flush_failed ? 0 : EDIT_PATIENCE);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->unsaved, free_change);
  adi_database_free (self->preview.database);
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
  self->preview.database = adi_database_new ();
  adi_database_set_alarm (self->database, on_alarm, self);
  self->journals = g_hash_table_new (NULL, NULL);
}

AdiProgress *
adi_progress_open (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);

  adi_database_set_patience (self->database, READ_PATIENCE);
  reopen (self);
  self->data_version = get_data_version (self);
  self->move_patience = adi_shared_folder_holds (self->path) ? SHARED_PATIENCE : FRAME_PATIENCE;
  settle (self);
  return self;
}
