#pragma once

#include "review.h"

/* What the chart shows, such as "Codes still possible". */
const char *adi_text_review_caption (const AdiReview *review);

/* One bar as a sentence, for a screen reader. ADI_NO_MOVE is the bar before any guess. */
char *adi_text_review_bar (const AdiReview *review, int move);

/* The short label of that bar. */
const char *adi_text_review_label (const AdiReview *review, int move);

/* NULL when no move ruled anything out. */
char *adi_text_review_best_move (const AdiReview *review);
char *adi_text_review_tip (const AdiReview *review);

/* The whole review with a bar chart, for a terminal. It ends in a newline. */
char *adi_text_review (const AdiReview *review);
