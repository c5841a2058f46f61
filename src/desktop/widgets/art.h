#pragma once

#include <gtk/gtk.h>

/* Shows the "picture" of resources/art, at least "size" pixels high and larger where it expands.
 * Screen readers skip it, unless it is built with the role GTK_ACCESSIBLE_ROLE_IMG and a label. */
#define ADI_TYPE_ART (adi_art_get_type ())
G_DECLARE_FINAL_TYPE (AdiArt, adi_art, ADI, ART, GtkWidget)

GtkWidget *adi_art_new (const char *picture, int size);
void adi_art_set_picture (AdiArt *self, const char *picture);

/* The same, but hides it for NULL. */
void adi_art_show (AdiArt *self, const char *picture);

/* Appends each of @pictures, up to a NULL. */
void adi_art_append_all (GtkBox *box, const char *const *pictures, int size);

/* Draws a picture, such as "gallows/3", with no widget. It is sharp at any size. */
void adi_art_draw (const char *picture, cairo_t *cr, const cairo_rectangle_t *box);

#define ADI_PICTURE_IN_TEXT 26

/* Has a GtkLabel or a GtkText, once it is in its place, draw the digits' emoji in its present
 * @text as vector pictures of @size. With @digits, each digit is drawn as its picture too. */
void adi_art_draw_in_text (gpointer widget, const char *text, gboolean digits, int size);

/* Has the AdiArt @art show @emoji, or hides it if that has no picture or is NULL. */
void adi_emoji_set (GtkWidget *art, const char *emoji);

/* A box with the picture of @emoji, if it has one, and @label. */
GtkWidget *adi_emoji_beside (const char *emoji, GtkWidget *label, const char *css_class);
