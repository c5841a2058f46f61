#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The group's tasks, to close or delete, and the way to a new one. */
GtkWidget *adi_tasks_page_new (AdiProgress *progress);
