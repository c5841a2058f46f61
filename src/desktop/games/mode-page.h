#pragma once

#include "flow.h"
#include "services.h"

/* The ways to play a game, with its level, and its theme or rival. */
#define ADI_TYPE_MODE_PAGE (adi_mode_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiModePage, adi_mode_page, ADI, MODE_PAGE, AdwBin)

GtkWidget *adi_mode_page_new (AdiServices *services, const AdiGame *game, const AdiFlow *flow);

/* Key 0 picks the path, key 1 the first mode, and so on. */
void adi_mode_page_type (AdiModePage *self, gunichar typed);

/* A card for each word list. Picking one sets the flow's theme and goes back. */
GtkWidget *adi_theme_page_new (AdiFlow *flow);
