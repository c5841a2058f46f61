#pragma once

#include <gtk/gtk.h>

/* Builds the object "root" of ui/@name.ui, for a row or a card too plain to need a class. Pairs of
 * an id and a place to store that object follow, up to NULL. */
GtkWidget *adi_template_build (const char *name, ...) G_GNUC_NULL_TERMINATED;
