#pragma once

#include "deal.h"

#include <adwaita.h>

/* Asks who plays: two people, or from two to six teams. */
#define ADI_TYPE_NAMES_PAGE (adi_names_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiNamesPage, adi_names_page, ADI, NAMES_PAGE, AdwBin)

/* Makes @deal with those names in the window's flow. @owner, or NULL, is offered as the first. */
GtkWidget *adi_names_page_new (const AdiDeal *deal, const char *owner);
