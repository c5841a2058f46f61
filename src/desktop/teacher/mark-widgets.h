#pragma once

#include "gradebook.h"

#include <gtk/gtk.h>

/* What the pages that show marks share. */

/* Appends a row that names @topic, with its only mark. */
void adi_mark_row_add_topic (GtkBox *rows, const AdiTopic *topic);

/* Has @button set a review task from the mistakes of @pupil, or for ADI_NO_PLAYER of all of @group.
 * Only a group in use has tasks, so the button is hidden for any other. */
void adi_review_button_offer (GtkWidget *button, AdiProgress *progress, gint64 group, gint64 pupil);
