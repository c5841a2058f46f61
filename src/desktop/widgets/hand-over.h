#pragma once

#include <gtk/gtk.h>

/* Presents @next in the place of @window, at its size and in full screen if it is, and destroys
 * @window as soon as that is drawn. */
void adi_window_hand_over (GtkWindow *window, GtkWindow *next);
