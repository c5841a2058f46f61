#pragma once

#include "database.h"

/* Joining progress that was made apart. All of these run inside the caller's transaction. */

/* Adds to @ours all that the current store @theirs has and it lacks, so a second time adds
 * nothing. Groups and players are the same if their ids are, or else their names. */
void adi_merge_stores (AdiDatabase *ours, AdiDatabase *theirs);

/* Gives @kept all that @duplicate did, and deletes @duplicate, whose id then stands for @kept. */
void adi_merge_players (AdiDatabase *database, gint64 duplicate, gint64 kept);

/* Brings the totals up to the results, after those came from more than one place. */
void adi_merge_recount (AdiDatabase *database);
