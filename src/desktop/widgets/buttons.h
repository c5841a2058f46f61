#pragma once

#include <gtk/gtk.h>

/* A button with a "picture" of resources/art and a "title", which is its accessible name. It may
 * have a line of "detail", and show the "key" that also presses it. It is wide and set to the left,
 * unless it is "compact". */
#define ADI_TYPE_TILE (adi_tile_get_type ())
G_DECLARE_FINAL_TYPE (AdiTile, adi_tile, ADI, TILE, GtkButton)

/* @detail may be NULL. */
GtkWidget *adi_tile_new (const char *picture, const char *title, const char *detail);

/* Words the AdiTile with which the next child at a computer stops playing as @name. For NULL, which
 * is the guest, it is hidden. */
void adi_not_me_update (GtkWidget *tile, const char *name);

/* Appends one of a few choices to the box @row. @detail and @chosen may be NULL. That is called
 * with the option and @data whenever it becomes the active one. */
GtkWidget *adi_option_add (GtkWidget *row, const char *name, const char *detail, gboolean active,
                           GCallback chosen, gpointer data);

/* For a @row of toggles, of which at most one is active. */
#define ADI_NONE_ACTIVE (-1)
int adi_toggles_get_active (GtkWidget *row);
void adi_toggles_set_active (GtkWidget *row, int position);
