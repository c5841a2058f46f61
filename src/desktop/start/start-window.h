#pragma once

#include "services.h"

/* The first screen: three big games, who is playing, and the way to everything else. */
#define ADI_TYPE_START_WINDOW (adi_start_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADI, START_WINDOW, AdwApplicationWindow)

GtkWindow *adi_start_window_new (AdiServices *services);

/* That of a launch asks who is playing, where there is nobody yet or a family of several. */
GtkWindow *adi_start_window_new_first (AdiServices *services);

/* Offers the faces of the @known players, or with none asks for a face and an age. With NULL it
 * does that, and has no way past. */
GtkWidget *adi_welcome_page_new (AdiServices *services, const GPtrArray *known);
