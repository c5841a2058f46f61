#pragma once

#include "coach-text.h"
#include "review.h"

#include <gio/gio.h>

/* Searches in a worker thread, on a copy of the match, so that no window waits for them. Each
 * callback ends with g_task_propagate_pointer(), which gives NULL once @cancellable is cancelled.
 */

/* Gives the text of the current player's guess. */
void adi_think_guess (const AdiMatch *match, const AdiStrategy *strategy, guint32 seed,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* Gives the AdiAdvice for the person at the keyboard. */
void adi_think_hint (const AdiMatch *match, const AdiStrategy *strategy, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data);

/* Gives the AdiReview of a finished match, for the same person. */
void adi_think_review (const AdiMatch *match, const AdiStrategy *strategy,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
