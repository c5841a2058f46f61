#pragma once

#include <gtk/gtk.h>

/* Rows of "columns" equal keys that grow taller as they grow wider. A hidden key leaves its place
 * empty, so the others stay where they are. Arrow keys move between them. */
#define ADI_TYPE_KEY_GRID (adi_key_grid_get_type ())
G_DECLARE_FINAL_TYPE (AdiKeyGrid, adi_key_grid, ADI, KEY_GRID, GtkBox)

/* Appends a key that a click does not focus, so that typing goes on where it was. */
GtkWidget *adi_key_grid_add (AdiKeyGrid *self, const char *label);
