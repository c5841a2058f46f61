#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text once, without moving the focus in @widget's window. Before
 * GTK 4.14 some widget must have the focus, and it loses its accessible description. */
void adi_announce (GtkWidget *widget, const char *text);

/* Has a screen reader say where the focus is when @window first becomes active. */
void adi_window_report_first_focus (GtkWindow *window);

/* Old GTK gives no role to a window after the first, so Orca passes over it. Call this before the
 * window's template is built, since the role may be fixed by then. */
void adi_window_claim_role (GtkWindow *window);

/* A box that Tab stops at when it is focusable, so that a screen reader can read it out. */
#define ADI_TYPE_READABLE_BOX (adi_readable_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (AdiReadableBox, adi_readable_box, ADI, READABLE_BOX, GtkBox)

struct _AdiReadableBoxClass {
  GtkBoxClass parent_class;
};
