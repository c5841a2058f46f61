#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The pages and forms of the group's window, each in the file of its name. Pages reach one another
 * through its actions "teacher.pupil" (x: id), "teacher.new-task" and "teacher.back". */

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

/* Asks for a name, adds that group and makes it this computer's. */
void adi_group_form_present_new (GtkWidget *parent);

/* Lets the teacher rename, promote, archive or delete this computer's group. */
void adi_group_form_present_edit (GtkWidget *parent);

/* Lets the teacher rename, move, merge or delete a pupil. */
void adi_pupil_form_present (GtkWidget *parent, AdiProgress *progress, gint64 pupil);

/* Shows the keys of this computer's group over @parent's window, to reset them or print them. */
void adi_key_list_present (GtkWidget *parent);
