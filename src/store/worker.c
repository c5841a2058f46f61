#include "worker.h"

#include "progress-file.h"

#define PATIENCE_MILLISECONDS 2000

struct _AdiWorker {
  char *path;
  AdiWork work;
  gpointer data;
  GTask *task;
  void (*done) (gpointer owner);
  gpointer owner;
  GThread *thread;
};

static gboolean
on_finished (gpointer worker)
{
  adi_worker_wait (worker);
  return G_SOURCE_REMOVE;
}

static gpointer
run (gpointer data)
{
  AdiWorker *worker = data;
  g_autoptr (AdiDatabase) database = adi_database_new ();
  gboolean succeeded;

  adi_database_set_patience (database, PATIENCE_MILLISECONDS);
  succeeded = adi_progress_file_open (database, worker->path) == ADI_TROUBLE_NONE &&
              worker->work (database, worker->data);
  g_idle_add (on_finished, worker);
  return GINT_TO_POINTER (succeeded);
}

AdiWorker *
adi_worker_start (const char *path, AdiWork work, gpointer data, GTask *task,
                  void (*done) (gpointer owner), gpointer owner)
{
  AdiWorker *worker = g_new (AdiWorker, 1);

  *worker = (AdiWorker){ g_strdup (path), work, data, g_object_ref (task), done, owner, NULL };
  worker->thread = g_thread_new ("store", run, worker);
  return worker;
}

void
adi_worker_wait (AdiWorker *worker)
{
  gboolean succeeded = GPOINTER_TO_INT (g_thread_join (worker->thread));

  g_idle_remove_by_data (worker);
  worker->done (worker->owner);
  g_task_return_boolean (worker->task, succeeded);
  g_object_unref (worker->task);
  g_free (worker->path);
  g_free (worker);
}
