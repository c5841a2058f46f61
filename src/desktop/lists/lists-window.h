#pragma once

#include "services.h"

/* The teacher's lists: paste or import, preview, edit, export and delete. */
#define ADI_TYPE_LISTS_WINDOW (adi_lists_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiListsWindow, adi_lists_window, ADI, LISTS_WINDOW, AdwApplicationWindow)

GtkWindow *adi_lists_window_new (AdiServices *services);

/* Previews @file, in a window of its own if @window is in the middle of another list. */
void adi_lists_window_import_file (GtkWindow *window, GFile *file);

/* Previews what the clipboard holds, or adds it to the list that is open. */
void adi_lists_window_paste (GtkWindow *window);
