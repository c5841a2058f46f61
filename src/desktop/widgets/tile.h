#pragma once

#include <gtk/gtk.h>

/* A button with a "picture" of resources/art and a "title", which is its accessible name. It may
 * have a line of "detail", and show the "key" that also presses it. It is wide and set to the left,
 * unless it is "compact". */
#define ADI_TYPE_TILE (adi_tile_get_type ())
G_DECLARE_FINAL_TYPE (AdiTile, adi_tile, ADI, TILE, GtkButton)

/* @detail may be NULL. */
GtkWidget *adi_tile_new (const char *picture, const char *title, const char *detail);

/* Adds @widget at the tile's far end. */
void adi_tile_append (GtkWidget *tile, GtkWidget *widget);
