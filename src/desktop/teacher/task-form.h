#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* A page that gives a group a list's words or stops of the path, and then activates
 * "teacher.back". */
GtkWidget *adi_task_form_new (AdiProgress *progress, gint64 group);
