#pragma once

#include "match.h"
#include "strategy.h"

#include <adwaita.h>

/* The coach's review of a finished match for the person at the keyboard, as a page of a game
 * window. It copies its arguments and fills itself in from a worker thread. */
#define ADI_TYPE_REVIEW_PANEL (adi_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiReviewPanel, adi_review_panel, ADI, REVIEW_PANEL, AdwBin)

GtkWidget *adi_review_panel_new (const AdiMatch *match, const AdiStrategy *context);
