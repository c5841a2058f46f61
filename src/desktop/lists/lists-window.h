#pragma once

#include "services.h"

/* The teacher's lists: paste or import, preview, edit, export and delete. */
GtkWindow *adi_lists_window_new (AdiServices *services);

/* Previews @file, in a window of its own if @window is in the middle of another list. */
void adi_lists_window_import_file (gpointer window, GFile *file);
