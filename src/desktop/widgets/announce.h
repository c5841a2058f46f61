#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, without moving the focus in @widget's window. */
void adi_announce (GtkWidget *widget, const char *text);
