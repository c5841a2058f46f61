#pragma once

#include <gtk/gtk.h>

/* Shows the "picture" of resources/art, at least "size" pixels high and larger where it expands.
 * Screen readers skip it, unless it is built with the role GTK_ACCESSIBLE_ROLE_IMG and a label. */
#define ADI_TYPE_ART (adi_art_get_type ())
G_DECLARE_FINAL_TYPE (AdiArt, adi_art, ADI, ART, GtkWidget)

GtkWidget *adi_art_new (const char *picture, int size);
void adi_art_set_picture (AdiArt *self, const char *picture);
