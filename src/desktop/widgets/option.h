#pragma once

#include <gtk/gtk.h>

/* Appends one of a few choices to the box @row. @detail may be NULL. @chosen is called with the
 * option and @data whenever it becomes the active one. */
void adi_option_add (GtkWidget *row, const char *name, const char *detail, gboolean active,
                     GCallback chosen, gpointer data);
