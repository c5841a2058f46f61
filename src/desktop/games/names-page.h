#pragma once

#include "game-window.h"

/* Asks who plays: two people, or from two to six teams. */
#define ADI_TYPE_NAMES_PAGE (adi_names_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiNamesPage, adi_names_page, ADI, NAMES_PAGE, AdwBin)

/* Starts @plan in @window with those names in its seats. */
GtkWidget *adi_names_page_new (AdiGameWindow *window, const AdiDealer *plan, gboolean teams);
