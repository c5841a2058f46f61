#pragma once

#include <gtk/gtk.h>

/* Sets its children in centred lines, as few and as even as fit. */
#define ADI_TYPE_WRAP_BOX (adi_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (AdiWrapBox, adi_wrap_box, ADI, WRAP_BOX, GtkBox)
