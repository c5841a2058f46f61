#pragma once

#include "database.h"

/* A group, a pupil or a task, with all that belongs to it, as a small store in memory. Merging it
 * brings it back. It also has the bare rows of the groups and players that it refers to. */

/* @table is "groups", "players" or "tasks". A failure counts as @store's. */
AdiDatabase *adi_part_extract (AdiDatabase *store, const char *table, gint64 id);

/* One group, with no more than its pupils need to go on playing on another computer. There it is
 * a borrowed group, whose copy has everything, since that is what was done away from home.
 * Otherwise it has the last @n_rounds of each pupil and game. */
AdiDatabase *adi_part_lend (AdiDatabase *store, gint64 group, guint n_rounds);

/* The part in a row of the wastebasket, or NULL if it is damaged. */
AdiDatabase *adi_part_load (AdiDatabase *store, gint64 rowid);
void adi_part_save (AdiDatabase *part, AdiDatabase *store, gint64 rowid);
