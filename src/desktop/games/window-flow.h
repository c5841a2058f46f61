#pragma once

#include "flow.h"

#include <gtk/gtk.h>

/* A game's window holds one flow, which the widgets inside it reach through these. */

/* Takes @flow, and frees the one before. @flow may be NULL. */
void adi_window_set_flow (GtkWindow *window, AdiFlow *flow);
AdiFlow *adi_widget_get_flow (gpointer widget);

/* Plays a move of the person at the keyboard. The window says why if it is refused. */
gboolean adi_widget_play (gpointer widget, const char *verb, const char *argument);

/* Plays what @entry holds, and empties it unless the move is refused. */
void adi_entry_play (GtkEditable *entry, const char *verb);
