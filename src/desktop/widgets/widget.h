#pragma once

#include <gtk/gtk.h>

/* What most widgets need in order to be built, styled and filled. */

/* NOLINTBEGIN(bugprone-macro-parentheses): @child is declared here. */
#define ADI_FOR_EACH_CHILD(child, parent)                                                          \
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (parent)); (child) != NULL;       \
       (child) = gtk_widget_get_next_sibling (child))
/* NOLINTEND(bugprone-macro-parentheses) */

/* For a GtkBox, a GtkGrid or a widget of ours. */
void adi_widget_remove_children (GtkWidget *parent);

void adi_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean wanted);

/* Sets the name that a screen reader says. */
void adi_widget_set_spoken_name (GtkWidget *widget, const char *name);
void adi_widget_set_spoken_description (GtkWidget *widget, const char *description);

/* The request mode of a layout of our own whose height follows from its width. */
GtkSizeRequestMode adi_height_for_width (GtkWidget *widget);

/* For a layout of our own. GTK asks that a child be measured before it is given its place. */
void adi_widget_place (GtkWidget *child, int x, int y, int width, int height);

/* @size, grown as much as the desktop has enlarged text. */
int adi_widget_scale_with_text (GtkWidget *widget, int size);

/* How many siblings come before @child. */
guint adi_widget_get_position (GtkWidget *child);

guint adi_widget_count_children (GtkWidget *parent);

/* The child at @position, or NULL. */
GtkWidget *adi_widget_get_child (GtkWidget *parent, guint position);

/* A label of plain text that wraps only when it must. @css_class may be NULL. */
GtkWidget *adi_label_new (const char *text, const char *css_class);

/* Shows @text and frees it. With NULL, hides the label. */
void adi_label_take_text (GtkLabel *label, char *text);

/* Builds the object "root" of ui/@name.ui, for a row or a card too plain to need a class. Pairs of
 * an id and a place to store that object follow, up to NULL. */
GtkWidget *adi_template_build (const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Loads resources/css/@name.css over the shared style, once. A screen calls it as its class is set
 * up, so that a launch parses only the sheets of what it shows. */
void adi_sheet_load (const char *name);
