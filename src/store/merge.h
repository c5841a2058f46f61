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

/* A name is one player's within a group. When a merge brings two together, one is shown with a
 * number, and keeps the name in `wanted_name` until the teacher says whether they are one child. */

/* The pairs that she has not answered for: the numbered player, and the one who holds the name. */
#define ADI_FROM_NAMESAKES                                                                         \
  " FROM players numbered JOIN players holder ON holder.group_id = numbered.group_id"              \
  " AND holder.name_key = numbered.wanted_key JOIN groups ON groups.id = holder.group_id"

/* "Mateo", then "Mateo 2", cut short where the number needs the room. */
char *adi_merge_number_name (const char *name, guint number, guint max_chars);
