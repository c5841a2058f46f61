#pragma once

#include "game.h"
#include "services.h"

/* A game's rules, and a worked example drawn as the game itself draws it. */
#define ADI_TYPE_HELP_PAGE (adi_help_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiHelpPage, adi_help_page, ADI, HELP_PAGE, AdwBin)

GtkWidget *adi_help_page_new (AdiServices *services, const AdiGame *game, gboolean pictured);
