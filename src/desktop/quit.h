#pragma once

#include "services.h"

/* Closes every window. One that would lose something asks first, and quitting again insists. */
void adi_quit (AdiServices *services);

/* Keeps a held shortcut in @window from answering the question that it has just raised. */
void adi_quit_guard_window (GtkWindow *window);
