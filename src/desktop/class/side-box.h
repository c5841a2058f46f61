#pragma once

#include <gtk/gtk.h>

/* Sets its first child in a narrow column beside its second, or above it where there is no room. */
#define ADI_TYPE_SIDE_BOX (adi_side_box_get_type ())
G_DECLARE_FINAL_TYPE (AdiSideBox, adi_side_box, ADI, SIDE_BOX, GtkWidget)
