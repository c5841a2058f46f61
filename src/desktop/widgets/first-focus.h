#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say where the focus is when @window first becomes active. */
void adi_window_report_first_focus (GtkWindow *window);
