#pragma once

#include <gtk/gtk.h>

/* A wide button with a picture of resources/art, a title, which is its accessible name, and a
 * line of detail that may be NULL. */
GtkWidget *adi_tile_new (const char *picture, const char *title, const char *detail);

/* Adds @widget at the tile's far end. */
void adi_tile_append (GtkWidget *tile, GtkWidget *widget);
