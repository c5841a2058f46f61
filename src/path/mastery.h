#pragma once

#include "marks.h"
#include "stop.h"

/* A player climbs a stop's ladder: one step up for a puzzle that is right the first time, and three
 * down for one that is not. The two balance where three in four are right, and the step sets the
 * difficulty. Whoever reaches the top has mastered the stop, for good. */

#define ADI_TOP_STEP 7

guint adi_mastery_get_difficulty (const AdiIdea *idea);

/* Counts one fact of @stop, and climbs by it. */
void adi_mastery_add (AdiIdea *idea, const AdiStop *stop, const AdiFact *fact);

/* How many of the hardest puzzles in a row show that a player already knows @stop. */
guint adi_mastery_count_trial (const AdiStop *stop);
