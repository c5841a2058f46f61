#pragma once

#include "flow.h"
#include "services.h"

/* A game's window holds one flow, which the widgets inside it reach through these. */

/* The flow is the current player's, and @listener gets @window as its data. */
void adi_window_create_flow (GtkWindow *window, AdiServices *services, const AdiGame *game,
                             AdiFlowListener listener);
void adi_window_free_flow (GtkWindow *window);

/* NULL once it is freed. */
AdiFlow *adi_widget_get_flow (gpointer widget);

/* Plays a move of the person at the keyboard. The window says why if it is refused. */
gboolean adi_widget_play (gpointer widget, const char *verb, const char *argument);

/* Plays what @entry holds, and empties it unless the move is refused. */
void adi_entry_play (GtkEditable *entry, const char *verb);
