#pragma once

#include "services.h"

/* Closes every window. One that would lose something asks first, and quitting again insists. */
void adi_quit (AdiServices *services);

/* Whether windows are closing because of that. */
gboolean adi_quit_is_under_way (void);

/* If closing @window would end the program with results unsaved, asks first and returns TRUE. */
gboolean adi_quit_holds_last_window (AdiServices *services, GtkWindow *window);

/* Keeps a held shortcut in @window from answering the question that it has just raised. */
void adi_quit_guard_window (GtkWindow *window);
