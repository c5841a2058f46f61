#include "lists/list-job.h"

#include "services.h"

typedef struct {
  AdiListJob job;
  AdiListWork work;
  AdiListDone done;
  GtkWidget *owner;
  GApplication *application;
} Running;

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *running = data;

  running->work (&running->job);
  g_task_return_boolean (task, TRUE);
}

/* The owner is not the task's source, as the worker may drop the task's last reference. */
static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;

  running->done (running->owner, &running->job);
  adi_list_job_clear (&running->job);
  g_object_unref (running->owner);
  g_application_release (running->application);
}

void
adi_list_job_start (const AdiListJob *job, AdiListWork work, AdiListDone done, gpointer owner)
{
  Running *running = g_new (Running, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, running);

  *running = (Running){ .work = work, .done = done, .owner = g_object_ref (owner) };
  running->application = G_APPLICATION (adi_widget_get_services (owner)->application);
  adi_list_job_copy (job, &running->job);
  g_application_hold (running->application);
  g_task_set_task_data (task, running, NULL);
  g_task_run_in_thread (task, run);
}
