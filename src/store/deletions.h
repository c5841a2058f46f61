#pragma once

#include "database.h"

/* What was deleted. The table "deletions" counts how often each thing was deleted or put back, so
 * an odd count says that it is gone, and in a merge the higher count holds. It has no names. A kind
 * is "groups", "players", "tasks", "lists" or "batches".
 * These run inside the caller's transaction. */

/* Today, as the wastebasket counts its days. */
#define ADI_TODAY "date ('now', 'localtime')"

void adi_deletions_set (AdiDatabase *store, const char *kind, const char *id, gboolean deleted);
gboolean adi_deletions_has (AdiDatabase *store, const char *kind, const char *id);

/* Gives all the ids of a group or player one count. */
void adi_deletions_spread (AdiDatabase *store);

/* Moves the deleted tasks, players and groups that are in the tables to the wastebasket, and
 * erases the batches that were undone. */
void adi_deletions_sweep (AdiDatabase *store);

/* Puts a list, in its stored format, in the wastebasket. */
void adi_deletions_keep_list (AdiDatabase *store, const char *id, const char *contents);

/* A part is a group, a pupil or a task, with all that belongs to it, as a small store in memory.
 * Merging it brings it back. It also has the bare rows of the groups and players that it refers to.
 * @table is "groups", "players" or "tasks". A failure counts as @store's. */
AdiDatabase *adi_deletions_extract_part (AdiDatabase *store, const char *table, gint64 id);

/* The part in a row of the wastebasket, or NULL if it is damaged. */
AdiDatabase *adi_deletions_load_part (AdiDatabase *store, gint64 rowid);
