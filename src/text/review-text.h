#pragma once

#include "review.h"

/* What the chart shows, such as "Codes still possible". */
const char *adi_text_review_caption (const AdiReview *review);

/* One bar as a sentence, for a screen reader. ADI_NO_MOVE is the bar before any guess. */
char *adi_text_review_bar (const AdiReview *review, int move);

/* The short label of that bar. */
char *adi_text_review_label (const AdiReview *review, int move);

/* Its count: "lots" in place of thousands, and "24 → 11" where a rival's guesses came between. */
char *adi_text_review_count (const AdiReview *review, int move);

/* NULL when there is no best move. */
char *adi_text_review_best_move (const AdiReview *review);
char *adi_text_review_tip (const AdiReview *review);

/* The whole review with a bar chart, for a terminal. It ends in a newline. */
char *adi_text_review (const AdiReview *review);

/* The reason for the stars, in one line. It is NULL for a round that is not judged. */
const char *adi_text_stars (const AdiStars *stars);
