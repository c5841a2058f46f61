#pragma once

#include <gtk/gtk.h>

/* Small things that most widgets do with their children. */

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

/* How many siblings come before @child. */
guint adi_widget_get_position (GtkWidget *child);

/* A label of plain text that wraps only when it must. @css_class may be NULL. */
GtkWidget *adi_label_new (const char *text, const char *css_class);

/* Shows @text and frees it. With NULL, hides the label. */
void adi_label_take_text (GtkLabel *label, char *text);
