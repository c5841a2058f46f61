#pragma once

#include "services.h"

/* The desk's page of tasks, and those that it opens. */

GtkWidget *adi_tasks_page_new (AdiServices *services);

/* A new task for the chosen group. @list_id may be NULL. */
GtkWidget *adi_task_form_new (AdiServices *services, const char *list_id);

/* Edits the task @id, or sets it @again, to any group. */
GtkWidget *adi_task_form_new_from (AdiServices *services, gint64 id, gboolean again);

/* A @task with its results and actions, or for ADI_NO_TASK the marks of all of the group's. */
GtkWidget *adi_marks_page_new (AdiServices *services, gint64 task);
