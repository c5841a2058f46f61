#pragma once

#include "services.h"

/* The first screen: three big games, who is playing, and the way to everything else. */
#define ADI_TYPE_START_WINDOW (adi_start_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADI, START_WINDOW, AdwApplicationWindow)

GtkWindow *adi_start_window_new (AdiServices *services);
