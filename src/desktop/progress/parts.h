#pragma once

#include <gtk/gtk.h>

/* Rows, cards and dialogs that have no behaviour of their own are plain files in ui/. */

/* Builds ui/@name.ui. Give its root a parent before the builder goes. */
GtkBuilder *adi_parts_build (const char *name);

gpointer adi_parts_get (GtkBuilder *parts, const char *id);

/* These fill the label @id, or hide it for NULL. The second frees @text. */
void adi_parts_set_text (GtkBuilder *parts, const char *id, const char *text);
void adi_parts_take_text (GtkBuilder *parts, const char *id, char *text);
