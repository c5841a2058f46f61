#include "progress.h"

#include "copies.h"
#include "progress-file.h"
#include "progress-private.h"
#include "recovery.h"
#include "shared-folder.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

/* In milliseconds. */
#define MOVE_PATIENCE 10
#define SHARED_PATIENCE 250 /* There, each move of another computer waits for the disk. */
#define READ_PATIENCE 500
#define EDIT_PATIENCE 1000
#define WORK_PATIENCE 2000
#define FIRST_RETRY 20
#define LAST_RETRY 5000
#define QUEUE_DELAY 1000
#define ERASE_RETRY 30000

typedef struct {
  AdiWork work;
  gpointer data;
  GTask *task;
  GThread *thread;
} Worker;

struct _AdiProgress {
  GObject parent_instance;
  char *path;            /* NULL for a scratch store. */
  char *erase_path;      /* This file is there until all traces are erased. */
  AdiDatabase *database; /* It has no file unless that can be written. */
  AdiDatabase *nowhere;  /* It never has one, and takes the edits that cannot begin. */
  gboolean editing;
  GError *refusal; /* Of the edit that is under way. */
  GQueue unsaved;
  AdiStandIn stand_in;
  AdiTrouble trouble;
  AdiTrouble told_trouble;
  guint notices;
  guint told_notices;
  AdiRescue rescue;
  gboolean flush_failed; /* Quitting has waited once, and need not wait again. */
  gboolean unseen;       /* The next read must wait for a change in line. */
  gboolean outdated;     /* What was read before the store was rebuilt. */
  gboolean roster_changed;
  gboolean must_erase;
  gint64 data_version;
  guint move_patience;
  guint batches;
  guint timer;
  guint erase_timer;
  guint retry_delay;
  Worker worker;
  AdiUpkeep *upkeep;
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
G_DEFINE_QUARK (adi - groups - error - quark, adi_groups_error)

gboolean
adi_groups_refuse (GError **error, AdiGroupsError code)
{
  g_set_error (error, ADI_GROUPS_ERROR, code, "The groups refused with code %d", code);
  return FALSE;
}

gboolean
adi_progress_refuse (GError **error, AdiProgressError code)
{
  g_set_error (error, ADI_PROGRESS_ERROR, code, "The progress store refused with code %d", code);
  return FALSE;
}

static void
free_change (gpointer data)
{
  AdiChange *change = data;

  change->kind->free (change->data);
  g_free (change);
}

static void
stop_stand_in (AdiProgress *self)
{
  adi_stand_in_stop (&self->stand_in, self->unsaved.length == 0);
}

static AdiDatabase *
update_stand_in (AdiProgress *self)
{
  adi_stand_in_update (&self->stand_in, self->database, self->path, &self->unsaved);
  if (self->stand_in.disk->handle != NULL)
    adi_upkeep_ask_for_sync (self->upkeep);
  return self->stand_in.memory;
}

/* It goes first, as other changes may need it. */
static void
queue_merge (gpointer later, gpointer data)
{
  static const AdiChangeKind merge = { .write = adi_recovery_merge,
                                       .free = (GDestroyNotify) adi_database_free };
  AdiProgress *self = data;

  adi_progress_queue (self, &merge, later);
  stop_stand_in (self);
  g_queue_push_head_link (&self->unsaved, g_queue_pop_tail_link (&self->unsaved));
}

static void
reopen (AdiProgress *self)
{
  AdiDatabase *database = self->database;
  gboolean moved = adi_progress_file_has_moved (database);
  int failure = SQLITE_OK;

  if (moved)
    queue_merge (adi_salvage (database), self);
  if (moved || !database->damaged)
    adi_progress_file_open (database, self->path);
  if (adi_progress_file_is_damaged (database)) {
    self->outdated = adi_recovery_rebuild (database, self->path, &self->rescue);
    self->notices |= self->outdated ? ADI_NOTICE_RESCUED : 0;
    if ((failure = adi_database_take_failure (database)) == SQLITE_OK)
      adi_progress_file_open (database, self->path);
  }
  failure = failure ?: adi_database_take_failure (database);
  self->trouble = adi_progress_file_explain (database, failure, self->path);
  self->data_version = 0;
  if (failure != SQLITE_OK)
    adi_database_abandon (database);
  else if (self->outdated || sqlite3_total_changes (database->handle) > 0)
    self->roster_changed = TRUE;
}

static gboolean
get_ready_to_write (AdiProgress *self)
{
  if (self->worker.thread != NULL || self->database->n_open_rows > 0)
    return FALSE;
  if (self->path == NULL)
    return TRUE;
  /* With an emptied file, writing to the log would go on as if nothing had happened. */
  if (adi_progress_file_measure (self->path) == 0 ||
      (self->database->handle != NULL && adi_upkeep_take_damage (self->upkeep)))
    self->database->damaged = TRUE;
  if (self->trouble != ADI_TROUBLE_NEWER &&
      (self->database->handle == NULL || adi_progress_file_is_damaged (self->database) ||
       adi_progress_file_has_moved (self->database)))
    reopen (self);
  return self->database->handle != NULL;
}

static gboolean
begin_transaction (AdiDatabase *database)
{
  /* A newer program may have converted the file since it was opened. */
  if (adi_database_begin (database) && adi_schema_get_version (database) > ADI_PROGRESS_VERSION)
    adi_database_fail (database, ADI_FAILURE_NEWER);
  return database->failure == SQLITE_OK;
}

/* Returns SQLite's code. */
static int
end_transaction (AdiProgress *self)
{
  AdiDatabase *database = self->database;
  int failure;

  adi_database_end (database);
  failure = adi_database_take_failure (database) & 0xff;
  if (adi_progress_file_is_damaged (database))
    failure = SQLITE_CORRUPT;
  self->trouble = failure == SQLITE_CONSTRAINT || failure == SQLITE_ABORT
                      ? ADI_TROUBLE_NONE
                      : adi_progress_file_explain (database, failure, self->path);
  if (failure == ADI_FAILURE_NEWER)
    adi_database_abandon (database);
  if (failure == SQLITE_OK) {
    adi_upkeep_ask_for_sync (self->upkeep);
    adi_upkeep_ask_for_copy (self->upkeep, FALSE);
  }
  return failure;
}

static void
write_unsaved (AdiProgress *self, guint patience)
{
  guint limit = G_MAXUINT;
  gboolean retried = FALSE;

  self->database->patience = patience;
  while (self->unsaved.length > 0 && self->stand_in.memory->n_open_rows == 0 &&
         get_ready_to_write (self)) {
    guint count = MIN (self->unsaved.length, limit);
    GList *link = begin_transaction (self->database) ? self->unsaved.head : NULL;
    int failure;

    for (guint i = 0; link != NULL && i < count; link = link->next, i++)
      ((AdiChange *) link->data)->kind->write (self->database, ((AdiChange *) link->data)->data);
    failure = end_transaction (self);
    if (self->trouble != ADI_TROUBLE_NONE) {
      /* Old copies make way for moves, and a damaged store is rebuilt. */
      if (failure == SQLITE_FULL)
        adi_copies_prune (self->path);
      if (retried || (failure != SQLITE_CORRUPT && failure != SQLITE_FULL))
        break;
      retried = TRUE;
    } else if (failure != SQLITE_OK && count > 1) {
      limit = 1;
    } else {
      /* One that does not fit never will, and must not hold up the rest. */
      self->notices |= failure != SQLITE_OK ? ADI_NOTICE_REFUSED : 0;
      for (; count > 0; count--) {
        AdiChange *change = g_queue_pop_head (&self->unsaved);

        if (failure == SQLITE_OK && change->kind->written != NULL)
          change->kind->written (change->data);
        free_change (change);
      }
      stop_stand_in (self);
    }
  }
  self->database->patience = self->trouble == ADI_TROUBLE_BUSY ? 0 : READ_PATIENCE;
  if (self->unsaved.length > 0 && self->database->n_open_rows == 0)
    update_stand_in (self);
}

static gboolean on_timer (gpointer data);

static void
start_timer (AdiProgress *self, guint delay)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (delay, on_timer, self);
}

/* Arranges for what is left to do, and tells of a change in the trouble. */
static void
settle (AdiProgress *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->trouble == ADI_TROUBLE_NONE)
    self->retry_delay = 0;
  if (self->outdated) {
    start_timer (self, 0);
  } else if (self->unsaved.length > 0 && self->trouble != ADI_TROUBLE_NEWER) {
    self->retry_delay = CLAMP (2 * self->retry_delay, FIRST_RETRY, LAST_RETRY);
    start_timer (self, self->retry_delay);
  }
  if (self->database->handle != NULL && self->unsaved.length == 0 && self->worker.thread == NULL) {
    stop_stand_in (self);
    if (self->roster_changed)
      adi_upkeep_ask_for_copy (self->upkeep, TRUE);
    self->roster_changed = FALSE;
  }
  if (self->trouble != self->told_trouble || self->notices != self->told_notices) {
    self->told_trouble = self->trouble;
    self->told_notices = self->notices;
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
  if (self->database->handle != NULL && self->database->n_open_rows == 0 &&
      adi_progress_file_is_damaged (self->database)) {
    get_ready_to_write (self);
    write_briefly (self);
  }
}

void
adi_progress_rescue (AdiProgress *self)
{
  self->database->damaged = TRUE;
  mend (self);
}

/* It changes whenever another connection commits. */
static gint64
get_data_version (AdiProgress *self)
{
  return adi_database_get_number (self->database, "PRAGMA data_version", "");
}

static void
emit_both_changes (AdiProgress *self)
{
  g_signal_emit (self, signals[PLAYERS_CHANGED], 0);
  g_signal_emit (self, signals[ROUNDS_CHANGED], 0);
}

void
adi_progress_refresh (AdiProgress *self)
{
  gint64 before = self->data_version;

  if (!get_ready_to_write (self))
    return;
  settle (self);
  self->data_version = get_data_version (self) ?: before;
  if (self->data_version != before)
    emit_both_changes (self);
}

static gboolean
look (gpointer self)
{
  adi_progress_refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
stop_looking (gpointer timer, GObject *viewer)
{
  g_source_remove (GPOINTER_TO_UINT (timer));
}

void
adi_progress_follow (AdiProgress *self, gpointer viewer)
{
  guint timer =
      g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, 1, look, g_object_ref (self), g_object_unref);

  g_object_weak_ref (viewer, stop_looking, GUINT_TO_POINTER (timer));
}

static gboolean
on_timer (gpointer data)
{
  AdiProgress *self = data;
  gboolean outdated;

  self->timer = 0;
  mend (self);
  outdated = self->outdated;
  self->outdated = FALSE;
  write_briefly (self);
  if (outdated)
    emit_both_changes (self);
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
  AdiChange change = { kind, data };

  g_queue_push_tail (&self->unsaved, g_memdup2 (&change, sizeof change));
  self->unseen |= !kind->lazy;
  self->flush_failed = FALSE;
  if (self->timer == 0)
    start_timer (self, QUEUE_DELAY);
}

void
adi_progress_queue_sql (AdiProgress *self, const char *sql, const char *types, ...)
{
  static const AdiChangeKind kind = { .write = adi_statement_run, .free = adi_statement_free };
  va_list arguments;

  va_start (arguments, types);
  adi_progress_queue (self, &kind, adi_statement_new (sql, types, arguments));
  va_end (arguments);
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

static gboolean
wait_for_worker (gpointer data)
{
  AdiProgress *self = data;

  while (self->worker.thread != NULL) {
    g_autoptr (GTask) task = self->worker.task;
    gboolean succeeded = GPOINTER_TO_INT (g_thread_join (self->worker.thread));

    g_idle_remove_by_data (self);
    self->worker = (Worker){ 0 };
    self->roster_changed |= succeeded;
    stop_stand_in (self);
    write_briefly (self);
    /* Otherwise its commit would pass for another program's, and rebuild a page under a click. */
    if (succeeded)
      adi_progress_refresh (self);
    g_task_return_boolean (task, succeeded);
  }
  return G_SOURCE_REMOVE;
}

static gboolean
write_all (AdiProgress *self)
{
  wait_for_worker (self);
  write_unsaved (self, EDIT_PATIENCE);
  self->flush_failed = self->unsaved.length > 0;
  settle (self);
  return !self->flush_failed;
}

AdiDatabase *
adi_progress_begin_edit (AdiProgress *self)
{
  self->editing = write_all (self) && get_ready_to_write (self) && write_all (self);
  self->database->patience = EDIT_PATIENCE;
  return self->editing && begin_transaction (self->database) ? self->database : self->nowhere;
}

gboolean
adi_progress_require (AdiProgress *self, gboolean condition, AdiGroupsError code)
{
  if (!self->editing || self->database->failure != SQLITE_OK)
    return FALSE;
  if (!condition)
    adi_database_fail (self->database, SQLITE_ABORT);
  return condition || adi_groups_refuse (&self->refusal, code);
}

gboolean
adi_progress_end_edit (AdiProgress *self, GError **error)
{
  g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);
  int failure = self->editing ? end_transaction (self) : SQLITE_CANTOPEN;

  mend (self);
  settle (self);
  if (failure == SQLITE_OK) {
    adi_progress_emit_players_changed (self);
    adi_progress_emit_rounds_changed (self);
  } else if (failure == SQLITE_ABORT && refusal != NULL) {
    g_propagate_error (error, g_steal_pointer (&refusal));
  } else {
    adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_SAVED);
  }
  return failure == SQLITE_OK;
}

static gpointer
run_worker (gpointer data)
{
  AdiProgress *self = data;
  g_autoptr (AdiDatabase) database = adi_database_new ();
  gboolean succeeded;

  database->patience = WORK_PATIENCE;
  succeeded = adi_progress_file_open (database, self->path) &&
              adi_database_run_script (database, "PRAGMA synchronous = EXTRA") &&
              self->worker.work (database, self->worker.data);
  g_idle_add (wait_for_worker, self);
  return GINT_TO_POINTER (succeeded);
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
  update_stand_in (self);
  self->worker = (Worker){ work, data, g_steal_pointer (&task), NULL };
  self->worker.thread = g_thread_new ("store", run_worker, self);
}

static gboolean
erase (AdiDatabase *store, gpointer data)
{
  AdiProgress *self = data;

  self->must_erase = !adi_copies_erase_traces (store, self->path);
  return !self->must_erase && g_unlink (self->erase_path) == 0;
}

/* A reader or a full disk may hold it up, so it is tried until it is done. */
static void
erase_if_due (gpointer data)
{
  AdiProgress *self = data;

  g_clear_handle_id (&self->erase_timer, g_source_remove);
  wait_for_worker (self);
  if (self->must_erase) {
    adi_progress_work_async (self, erase, self, NULL, NULL);
    self->erase_timer = g_timeout_add_once (ERASE_RETRY, erase_if_due, self);
  }
}

void
adi_progress_erase_traces (AdiProgress *self)
{
  wait_for_worker (self);
  g_file_set_contents_full (self->erase_path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  self->must_erase = TRUE;
  g_clear_handle_id (&self->erase_timer, g_source_remove);
  self->erase_timer = g_timeout_add_once (0, erase_if_due, self);
}

gboolean
adi_progress_flush (AdiProgress *self)
{
  erase_if_due (self);
  return write_all (self);
}

gboolean
adi_progress_can_quit (AdiProgress *self)
{
  /* A statement that the store refuses is refused by the stand-in too. */
  return adi_progress_flush (self) ||
         (self->trouble != ADI_TROUBLE_OWN_FAULT && self->stand_in.disk->handle != NULL &&
          self->stand_in.n_changes == self->unsaved.length &&
          adi_progress_file_sync_logs (self->path));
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
  if (self->database->n_open_rows > 0)
    return self->database;
  if (self->unseen && self->unsaved.length > 0 && self->trouble == ADI_TROUBLE_NONE)
    write_briefly (self);
  self->unseen &= self->unsaved.length > 0;
  return self->unseen || self->database->handle == NULL || self->worker.thread != NULL
             ? update_stand_in (self)
             : self->database;
}

AdiTrouble
adi_progress_get_trouble (AdiProgress *self)
{
  mend (self);
  return self->told_trouble;
}

guint
adi_progress_get_notices (AdiProgress *self)
{
  mend (self);
  return self->notices;
}

void
adi_progress_give_notice (AdiProgress *self, AdiStoreNotice notice)
{
  self->notices |= notice;
}

void
adi_progress_dismiss_notice (AdiProgress *self)
{
  self->notices = 0;
  settle (self);
}

gboolean
adi_progress_is_readable (AdiProgress *self)
{
  AdiDatabase *database = adi_progress_get_database (self);

  return (database != self->stand_in.memory || self->stand_in.whole) && !database->damaged &&
         (adi_database_take_failure (database) & 0xff) != SQLITE_BUSY;
}

const AdiRescue *
adi_progress_get_rescue (AdiProgress *self)
{
  return &self->rescue;
}

void
adi_progress_emit_players_changed (AdiProgress *self)
{
  if (self->unsaved.length == 0)
    adi_upkeep_ask_for_copy (self->upkeep, TRUE);
  self->roster_changed = self->unsaved.length > 0;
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

  erase_if_due (self);
  wait_for_worker (self);
  write_unsaved (self, self->flush_failed ? 0 : EDIT_PATIENCE);
  adi_upkeep_free (self->upkeep);
  g_clear_handle_id (&self->erase_timer, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  stop_stand_in (self);
  g_queue_clear_full (&self->unsaved, free_change);
  adi_database_free (self->stand_in.memory);
  adi_database_free (self->stand_in.disk);
  g_ptr_array_unref (self->stand_in.files);
  if (self->database->damaged)
    adi_database_abandon (self->database);
  adi_database_free (self->database);
  adi_database_free (self->nowhere);
  g_free (self->rescue.aside);
  g_clear_pointer (&self->rescue.copied_at, g_date_time_unref);
  g_free (self->erase_path);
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
  self->database = adi_database_new ();
  self->nowhere = adi_database_new ();
  self->stand_in = (AdiStandIn){ .memory = adi_database_new (),
                                 .disk = adi_database_new (),
                                 .files = g_ptr_array_new_with_free_func (g_free) };
  self->database->alarm = on_alarm;
  self->database->alarm_data = self;
}

AdiProgress *
adi_progress_open_scratch (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);

  self->upkeep = adi_upkeep_new (NULL);
  adi_database_connect_to_memory (self->database);
  adi_schema_create (self->database);
  return self;
}

AdiProgress *
adi_progress_open (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);
  g_autoptr (GPtrArray) left_behind = NULL;

  self->path = g_build_filename (g_get_user_data_dir (), "adivina", "progress.sqlite", NULL);
  self->erase_path = g_strconcat (self->path, ".erase", NULL);
  self->upkeep = adi_upkeep_new (self->path);
  left_behind = adi_stand_in_collect (&self->stand_in, self->path);
  /* Even a program that ends at once must be able to outwait a dead one's lock. */
  self->database->patience =
      adi_shared_folder_holds (self->path) ? ADI_STALE_MILLISECONDS + EDIT_PATIENCE : READ_PATIENCE;
  reopen (self);
  self->data_version = self->database->handle != NULL ? get_data_version (self) : 0;
  self->move_patience = adi_shared_folder_holds (self->path) ? SHARED_PATIENCE : MOVE_PATIENCE;
  if (g_file_test (self->erase_path, G_FILE_TEST_EXISTS))
    adi_progress_erase_traces (self);
  g_ptr_array_foreach (left_behind, queue_merge, self);
  write_briefly (self);
  return self;
}
