#pragma once

#include <gtk/gtk.h>

/* A box that Tab stops at when it is focusable, so that a screen reader can read it out. */
#define ADI_TYPE_READABLE_BOX (adi_readable_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (AdiReadableBox, adi_readable_box, ADI, READABLE_BOX, GtkBox)

struct _AdiReadableBoxClass {
  GtkBoxClass parent_class;
};
