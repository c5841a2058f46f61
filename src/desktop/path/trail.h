#pragma once

#include <gtk/gtk.h>

/* A meadow with a road that winds through its children, in order, and scenery between them. */
#define ADI_TYPE_TRAIL (adi_trail_get_type ())
G_DECLARE_FINAL_TYPE (AdiTrail, adi_trail, ADI, TRAIL, GtkBox)

/* The road passes this far below the top of each child. */
#define ADI_TRAIL_ROAD_DEPTH 34
