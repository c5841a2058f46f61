#pragma once

#include "flow.h"
#include "services.h"

/* What a game opens on: the path, a round now, or one with others. */
GtkWidget *adi_choice_page_new (AdiServices *services, const AdiGame *game, const AdiFlow *flow);

/* The button that takes the focus there. NULL for any other @page. */
GtkWidget *adi_choice_page_get_first (GtkWidget *page);

/* One step behind it: the ways to play, or only those @with_others, and the level, theme or rival.
 */
#define ADI_TYPE_MODE_PAGE (adi_mode_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiModePage, adi_mode_page, ADI, MODE_PAGE, AdwBin)

GtkWidget *adi_mode_page_new (AdiServices *services, const AdiGame *game, gboolean with_others);

/* On either @page, key 0 picks the path, key 1 the first mode, and so on. */
void adi_modes_pick (GtkWidget *page, const AdiGame *game, gunichar typed);

/* A card for each word list. Picking one sets the flow's theme and goes back. */
GtkWidget *adi_theme_page_new (AdiFlow *flow);
