#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text once, without moving the focus in @widget's window. Before
 * GTK 4.14 some widget must have the focus, and it loses its accessible description. */
void adi_announce (GtkWidget *widget, const char *text);
