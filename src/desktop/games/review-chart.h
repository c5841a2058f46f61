#pragma once

#include "review.h"

#include <gtk/gtk.h>

/* A bar for the secrets still possible after each move, with a star on the best one. A screen
 * reader gets it as one picture, whose name reads out every bar. */
GtkWidget *adi_review_chart_new (const AdiReview *review);
