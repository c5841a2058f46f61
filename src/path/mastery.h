#pragma once

#include "path-ideas.h"
#include "stop.h"

/* A player climbs a stop's ladder: one step up for a puzzle that is right the first time, and three
 * down for one that is not. The two balance where three in four are right, and the step sets the
 * difficulty. Whoever reaches the top has mastered the stop, for good. */

#define ADI_TOP_STEP 7

guint adi_mastery_get_difficulty (const AdiIdea *idea);

/* Counts one puzzle of @stop, at the time @now. */
void adi_mastery_record (AdiIdea *idea, const AdiStop *stop, gboolean right, gint64 now);

/* How many of the hardest puzzles in a row show that a player already knows @stop. */
guint adi_mastery_count_trial (const AdiStop *stop);

void adi_mastery_pass_trial (AdiIdea *idea, const AdiStop *stop, gint64 now);
