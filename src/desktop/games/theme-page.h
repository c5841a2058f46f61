#pragma once

#include "flow.h"

#include <adwaita.h>

/* A card for each word list. Picking one sets the flow's theme and goes back. */
#define ADI_TYPE_THEME_PAGE (adi_theme_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiThemePage, adi_theme_page, ADI, THEME_PAGE, AdwBin)

GtkWidget *adi_theme_page_new (AdiFlow *flow);
