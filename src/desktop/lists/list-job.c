#include "lists/list-job.h"

#include "catalog.h"
#include "list-export.h"

typedef struct {
  AdiListJob job;
  AdiListWork work;
  AdiListDone done;
  GObject *owner;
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
  AdiListJob *job = &running->job;

  running->done (running->owner, job);
  g_clear_object (&job->file);
  g_free (job->text);
  g_free (job->id);
  g_free (job->title);
  g_free (job->language);
  g_clear_pointer (&job->words, adi_word_list_unref);
  g_clear_pointer (&job->import, adi_import_free);
  g_clear_error (&job->error);
  g_object_unref (running->owner);
  g_application_release (g_application_get_default ());
}

void
adi_list_job_start (const AdiListJob *job, AdiListWork work, AdiListDone done, gpointer owner)
{
  Running *running = g_new (Running, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, running);
  AdiListJob copy = {
    .file = job->file != NULL ? g_object_ref (job->file) : NULL,
    .encoding = job->encoding,
    .text = g_strdup (job->text),
    .id = g_strdup (job->id),
    .title = g_strdup (job->title),
    .language = g_strdup (job->language),
    .words = job->words != NULL ? adi_word_list_ref (job->words) : NULL,
  };

  *running = (Running){ copy, work, done, g_object_ref (owner) };
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, running, NULL);
  g_task_run_in_thread (task, run);
}

void
adi_list_job_import (AdiListJob *job)
{
  job->import = job->file != NULL ? adi_import_read_file (job->file, job->encoding, &job->error)
                                  : adi_import_read_more (job->words, job->text, &job->error);
}

void
adi_list_job_load (AdiListJob *job)
{
  g_autoptr (AdiListInfo) info = NULL;

  job->words = adi_catalog_load (job->id, &info, &job->error);
  if (job->words != NULL) {
    job->title = g_steal_pointer (&info->title);
    job->language = g_steal_pointer (&info->language);
  }
}

void
adi_list_job_save (AdiListJob *job)
{
  if (job->id != NULL)
    adi_catalog_save (job->id, job->title, job->language, job->words, &job->error);
  else
    job->id = adi_catalog_create (job->title, job->language, job->words, &job->error);
}

void
adi_list_job_export (AdiListJob *job)
{
  g_autoptr (GBytes) csv = NULL;

  adi_list_job_load (job);
  if (job->words == NULL)
    return;
  csv = adi_list_export_csv (job->words, job->language);
  g_file_replace_contents (job->file, g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), NULL,
                           FALSE, G_FILE_CREATE_NONE, NULL, NULL, &job->error);
}
