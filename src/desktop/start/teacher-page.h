#pragma once

#include <gtk/gtk.h>

/* The way to each of the teacher's windows. */
GtkWidget *adi_teacher_page_new (void);
