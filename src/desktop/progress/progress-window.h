#pragma once

#include "services.h"

/* The page of the child who is playing: their rounds of each game, and the words they learnt. */
#define ADI_TYPE_PROGRESS_WINDOW (adi_progress_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiProgressWindow, adi_progress_window, ADI, PROGRESS_WINDOW,
                      AdwApplicationWindow)

GtkWindow *adi_progress_window_new (AdiServices *services);
