/* The line of changes: writing them, and waiting or mending the store when that fails. */

#include "progress-private.h"

#include "copies.h"
#include "progress-file.h"
#include "progress-state.h"

#include <sqlite3.h>

/* In milliseconds. */
#define FIRST_RETRY 20
#define LAST_RETRY 5000
#define QUEUE_DELAY 1000

void
adi_progress_free_change (gpointer data)
{
  AdiChange *change = data;

  change->kind->free (change->data);
  g_free (change);
}

void
adi_progress_stop_stand_in (AdiProgress *self)
{
  adi_stand_in_stop (&self->stand_in, self->unsaved.length == 0);
}

AdiDatabase *
adi_progress_update_stand_in (AdiProgress *self)
{
  adi_stand_in_update (&self->stand_in, self->database, self->path, &self->unsaved);
  if (self->stand_in.disk->handle != NULL)
    adi_upkeep_ask_for_sync (self->upkeep);
  return self->stand_in.memory;
}

/* It goes first, as other changes may need it. */
void
adi_progress_queue_merge (gpointer later, gpointer data)
{
  static const AdiChangeKind merge = { .write = adi_recovery_merge,
                                       .free = (GDestroyNotify) adi_database_free };
  AdiProgress *self = data;

  adi_progress_queue (self, &merge, later);
  adi_progress_stop_stand_in (self);
  g_queue_push_head_link (&self->unsaved, g_queue_pop_tail_link (&self->unsaved));
}

void
adi_progress_reopen (AdiProgress *self)
{
  AdiDatabase *database = self->database;
  gboolean moved = adi_progress_file_has_moved (database);
  int failure = SQLITE_OK;

  if (moved)
    adi_progress_queue_merge (adi_salvage (database), self);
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

gboolean
adi_progress_get_ready_to_write (AdiProgress *self)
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
    adi_progress_reopen (self);
  return self->database->handle != NULL;
}

gboolean
adi_progress_begin_transaction (AdiDatabase *database)
{
  /* A newer program may have converted the file since it was opened. */
  if (adi_database_begin (database) && adi_schema_get_version (database) > ADI_PROGRESS_VERSION)
    adi_database_fail (database, ADI_FAILURE_NEWER);
  return database->failure == SQLITE_OK;
}

/* Returns SQLite's code. */
int
adi_progress_end_transaction (AdiProgress *self)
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

void
adi_progress_write_unsaved (AdiProgress *self, guint patience)
{
  guint limit = G_MAXUINT;
  gboolean retried = FALSE;

  self->database->patience = patience;
  while (self->unsaved.length > 0 && self->stand_in.memory->n_open_rows == 0 &&
         adi_progress_get_ready_to_write (self)) {
    guint count = MIN (self->unsaved.length, limit);
    GList *link = adi_progress_begin_transaction (self->database) ? self->unsaved.head : NULL;
    int failure;

    for (guint i = 0; link != NULL && i < count; link = link->next, i++)
      ((AdiChange *) link->data)->kind->write (self->database, ((AdiChange *) link->data)->data);
    failure = adi_progress_end_transaction (self);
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
        adi_progress_free_change (change);
      }
      adi_progress_stop_stand_in (self);
    }
  }
  self->database->patience = self->trouble == ADI_TROUBLE_BUSY ? 0 : ADI_READ_PATIENCE;
  if (self->unsaved.length > 0 && self->database->n_open_rows == 0)
    adi_progress_update_stand_in (self);
}

static gboolean on_timer (gpointer data);

static void
start_timer (AdiProgress *self, guint delay)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (delay, on_timer, self);
}

/* Arranges for what is left to do, and tells of a change in the trouble. */
void
adi_progress_settle (AdiProgress *self)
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
    adi_progress_stop_stand_in (self);
    if (self->roster_changed)
      adi_upkeep_ask_for_copy (self->upkeep, TRUE);
    self->roster_changed = FALSE;
  }
  if (self->trouble != self->told_trouble || self->notices != self->told_notices) {
    self->told_trouble = self->trouble;
    self->told_notices = self->notices;
    g_signal_emit_by_name (self, "trouble-changed");
  }
}

void
adi_progress_write_briefly (AdiProgress *self)
{
  /* A lock that outlasted one wait is not waited for again at each move. */
  adi_progress_write_unsaved (self, self->trouble == ADI_TROUBLE_BUSY ? 0 : self->move_patience);
  adi_progress_settle (self);
}

/* Damage that a read has met is dealt with before the next one. */
void
adi_progress_mend (AdiProgress *self)
{
  if (self->database->handle != NULL && self->database->n_open_rows == 0 &&
      adi_progress_file_is_damaged (self->database)) {
    adi_progress_get_ready_to_write (self);
    adi_progress_write_briefly (self);
  }
}

void
adi_progress_rescue (AdiProgress *self)
{
  self->database->damaged = TRUE;
  adi_progress_mend (self);
}

static gboolean
on_timer (gpointer data)
{
  AdiProgress *self = data;
  gboolean outdated;

  self->timer = 0;
  adi_progress_mend (self);
  outdated = self->outdated;
  self->outdated = FALSE;
  adi_progress_write_briefly (self);
  if (outdated)
    adi_progress_emit_both_changes (self);
  return G_SOURCE_REMOVE;
}

void
adi_progress_sound_alarm (gpointer self)
{
  start_timer (self, 0);
}

void
adi_progress_emit_both_changes (AdiProgress *self)
{
  g_signal_emit_by_name (self, "players-changed");
  g_signal_emit_by_name (self, "rounds-changed");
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
    adi_progress_write_briefly (self);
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
  adi_progress_mend (self);
  if (self->database->n_open_rows > 0)
    return self->database;
  if (self->unseen && self->unsaved.length > 0 && self->trouble == ADI_TROUBLE_NONE)
    adi_progress_write_briefly (self);
  self->unseen &= self->unsaved.length > 0;
  return self->unseen || self->database->handle == NULL || self->worker.thread != NULL
             ? adi_progress_update_stand_in (self)
             : self->database;
}
