#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The pages of the group's window, each in the file of its name. They reach one another through its
 * actions "teacher.pupil" (x: id), "teacher.new-task" and "teacher.back". */

/* The group by game, with those who need help first. A click on a row opens that pupil's page. */
GtkWidget *adi_pupil_table_new (AdiProgress *progress);

/* The group's tasks, to close or delete, and the way to a new one. */
GtkWidget *adi_tasks_page_new (AdiProgress *progress);

/* Who needs what: the group's pupils by task, by spelling rule and by idea, the weakest first. */
GtkWidget *adi_needs_page_new (AdiProgress *progress);

/* One pupil: what they wrote, what they have mastered, and how it changed by week. It activates
 * "teacher.back" when the pupil is gone. */
GtkWidget *adi_record_page_new (AdiProgress *progress, gint64 pupil);

/* A page that gives a group a list's words or stops of the path, and then activates
 * "teacher.back". */
GtkWidget *adi_task_form_new (AdiProgress *progress, gint64 group);
