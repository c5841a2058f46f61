#pragma once

#include "services.h"

/* The first screen: three big games, who is playing, and the way to everything else. */
#define ADI_TYPE_START_WINDOW (adi_start_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADI, START_WINDOW, AdwApplicationWindow)

GtkWindow *adi_start_window_new (AdiServices *services);

/* If there is no player yet, covers the games by asking who is playing. */
void adi_start_window_welcome (GtkWindow *window);

/* Adds a player by a face and an age, and activates "start.home". The page that @is_first also
 * leads to the guest and the teacher. */
GtkWidget *adi_welcome_page_new (AdiServices *services, gboolean is_first);
