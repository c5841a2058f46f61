/* What waits for the line to empty: a teacher's edit, a long job in a thread, and quitting. */

#include "progress-private.h"

#include "copies.h"
#include "progress-file.h"
#include "progress-state.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

/* In milliseconds. */
#define WORK_PATIENCE 2000
#define ERASE_RETRY 30000

gboolean
adi_progress_wait_for_worker (gpointer data)
{
  AdiProgress *self = data;

  while (self->worker.thread != NULL) {
    g_autoptr (GTask) task = self->worker.task;
    gboolean succeeded = GPOINTER_TO_INT (g_thread_join (self->worker.thread));

    g_idle_remove_by_data (self);
    self->worker = (AdiWorker){ 0 };
    self->roster_changed |= succeeded;
    adi_progress_stop_stand_in (self);
    adi_progress_write_briefly (self);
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
  adi_progress_wait_for_worker (self);
  adi_progress_write_unsaved (self, ADI_EDIT_PATIENCE);
  self->flush_failed = self->unsaved.length > 0;
  adi_progress_settle (self);
  return !self->flush_failed;
}

AdiDatabase *
adi_progress_begin_edit (AdiProgress *self)
{
  self->editing = write_all (self) && adi_progress_get_ready_to_write (self) && write_all (self);
  self->database->patience = ADI_EDIT_PATIENCE;
  return self->editing && adi_progress_begin_transaction (self->database) ? self->database
                                                                          : self->nowhere;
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
  int failure = self->editing ? adi_progress_end_transaction (self) : SQLITE_CANTOPEN;

  adi_progress_mend (self);
  adi_progress_settle (self);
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
  g_idle_add (adi_progress_wait_for_worker, self);
  return GINT_TO_POINTER (succeeded);
}

void
adi_progress_work_async (AdiProgress *self, AdiWork work, gpointer data,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  if (!write_all (self) || !adi_progress_get_ready_to_write (self)) {
    g_task_return_boolean (task, FALSE);
    return;
  }
  /* In a shared folder, the worker's lock keeps readers out too. */
  adi_progress_update_stand_in (self);
  self->worker = (AdiWorker){ work, data, g_steal_pointer (&task), NULL };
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
void
adi_progress_erase_if_due (gpointer data)
{
  AdiProgress *self = data;

  g_clear_handle_id (&self->erase_timer, g_source_remove);
  adi_progress_wait_for_worker (self);
  if (self->must_erase) {
    adi_progress_work_async (self, erase, self, NULL, NULL);
    self->erase_timer = g_timeout_add_once (ERASE_RETRY, adi_progress_erase_if_due, self);
  }
}

void
adi_progress_erase_traces (AdiProgress *self)
{
  adi_progress_wait_for_worker (self);
  g_file_set_contents_full (self->erase_path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  self->must_erase = TRUE;
  g_clear_handle_id (&self->erase_timer, g_source_remove);
  self->erase_timer = g_timeout_add_once (0, adi_progress_erase_if_due, self);
}

gboolean
adi_progress_flush (AdiProgress *self)
{
  adi_progress_erase_if_due (self);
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
