#pragma once

#include <gtk/gtk.h>

/* The group's tasks, to close or delete, and the way to a new one. */
#define ADI_TYPE_TASKS_PAGE (adi_tasks_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiTasksPage, adi_tasks_page, ADI, TASKS_PAGE, GtkBox)
