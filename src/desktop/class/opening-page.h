#pragma once

#include "progress.h"

#include <adwaita.h>

/* Offers to continue the class that was not closed, and asks which group a new one is for. It
 * activates "class.resume", or "class.open" with the group's id. */
#define ADI_TYPE_OPENING_PAGE (adi_opening_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiOpeningPage, adi_opening_page, ADI, OPENING_PAGE, AdwBin)

/* NULL when there is nothing to ask. */
GtkWidget *adi_opening_page_new (AdiProgress *progress);
