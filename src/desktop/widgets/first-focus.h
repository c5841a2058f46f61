#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say where the focus is when @window first becomes active. */
void adi_window_report_first_focus (GtkWindow *window);

/* Old GTK gives no role to a window after the first, so Orca passes over it. Call this before the
 * window's template is built, since the role may be fixed by then. */
void adi_window_claim_role (GtkWindow *window);
