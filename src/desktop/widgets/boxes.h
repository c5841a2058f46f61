#pragma once

#include <gtk/gtk.h>

/* A container that sets its children side by side, equally wide, when it is at least "threshold"
 * pixels wide, is not "stacked" and they fit, and else one above the other. They are "gap" apart in
 * a column, and twice that in a row. With a "side-width", the first child of a row is only that
 * wide. In a column, the children that expand share the spare height. */
#define ADI_TYPE_ADAPTIVE_BOX (adi_adaptive_box_get_type ())
G_DECLARE_FINAL_TYPE (AdiAdaptiveBox, adi_adaptive_box, ADI, ADAPTIVE_BOX, GtkWidget)

void adi_adaptive_box_append (AdiAdaptiveBox *self, GtkWidget *child);

/* Has @box set its children, equally wide, in one line, since a second would hide their order. */
void adi_box_line_up (GtkBox *box);

/* Has @box set its children in centred lines, as few and as even as fit. */
void adi_box_wrap (GtkBox *box);
