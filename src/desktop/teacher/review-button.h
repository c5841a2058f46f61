#pragma once

#include <gtk/gtk.h>

/* One click sets a review task from the mistakes of a group or of a pupil. */
#define ADI_TYPE_REVIEW_BUTTON (adi_review_button_get_type ())
G_DECLARE_FINAL_TYPE (AdiReviewButton, adi_review_button, ADI, REVIEW_BUTTON, GtkButton)

/* @pupil is ADI_NO_PLAYER for all of @group. Only a group in use has tasks, so the button is hidden
 * for any other. */
void adi_review_button_set_target (AdiReviewButton *self, gint64 group, gint64 pupil);
