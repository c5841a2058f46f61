#pragma once

#include "gradebook.h"

typedef struct {
  guint n_words;
  guint n_stops;
  gboolean was_set; /* Today's is still open, and was not set twice. */
} AdiReviewSize;

/* Sets what the mistakes of @group call for, or those of its @pupil unless that is ADI_NO_PLAYER:
 * a task of words to write, and one of the stops where they are weak. Either is left out if it
 * would be empty. @size says what was set, even after a failure. */
gboolean adi_review_task_add (AdiProgress *progress, gint64 group, gint64 pupil,
                              AdiReviewSize *size, GError **error);

/* «Repaso asignado: 10 palabras para escribir.» */
char *adi_review_task_describe (const AdiReviewSize *size);
