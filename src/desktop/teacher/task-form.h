#pragma once

#include <gtk/gtk.h>

/* A page that gives a group a list's words or stops of the path, and then activates
 * "teacher.back". */
#define ADI_TYPE_TASK_FORM (adi_task_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiTaskForm, adi_task_form, ADI, TASK_FORM, GtkBox)

GtkWidget *adi_task_form_new (gint64 group);
