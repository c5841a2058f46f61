#pragma once

#include "review.h"

#include <adwaita.h>

/* The coach's review of a finished match for the person at the keyboard, as a page of a game
 * window. It asks for patience until it is given the review, once. */
#define ADI_TYPE_REVIEW_PANEL (adi_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiReviewPanel, adi_review_panel, ADI, REVIEW_PANEL, AdwBin)

void adi_review_panel_show (AdiReviewPanel *self, const AdiReview *review);
