#pragma once

#include "database.h"

/* Joining progress that was made apart. All of these run inside the caller's transaction, with
 * foreign keys on. docs/backups.md has the rules. */

/* Gives @ours all that the current store @theirs knows, deletions included. The outcome is the same
 * in either direction, and a second time changes nothing. */
void adi_merge_stores (AdiDatabase *ours, AdiDatabase *theirs);

/* Takes a group, a player or a task out of the wastebasket, with whatever it belongs to. */
void adi_merge_put_back (AdiDatabase *store, const char *kind, const char *id);

/* Gives @kept all that @duplicate did, and deletes @duplicate, whose id then stands for @kept. */
void adi_merge_players (AdiDatabase *database, gint64 duplicate, gint64 kept);

/* Brings the totals up to the results, after those came from more than one place. */
void adi_merge_recount (AdiDatabase *database);
