#pragma once

#include "database.h"

/* The automatic copies of the store at @path. Their names are numbered, so no clock decides which
 * is the newest. */

/* Deletes all but a few, and all but the newest if the disk is short of room. */
void adi_copies_prune (const char *path);

/* Loads the newest good one into @memory and returns when it was made, or disconnects @memory. */
GDateTime *adi_copies_load_newest (AdiDatabase *memory, const char *path);

/* An AdiWork that takes what was deleted for good out of the store and of every copy beside it. */
gboolean adi_copies_erase_traces (AdiDatabase *store, gpointer path);

/* What follows a change to the store at a path: its log is synced to the disk, and an automatic
 * copy is made. Each has a thread, so neither waits for the other, nor needs a main loop. */
typedef struct _AdiUpkeep AdiUpkeep;

/* With a NULL @path it does nothing. */
AdiUpkeep *adi_upkeep_new (const char *path);

/* Does at once what is still due. */
void adi_upkeep_free (AdiUpkeep *upkeep);

void adi_upkeep_ask_for_sync (AdiUpkeep *upkeep);

/* Unless it is @urgent, the copy waits until the last one is a few minutes old. */
void adi_upkeep_ask_for_copy (AdiUpkeep *upkeep, gboolean urgent);

/* Whether the store was found damaged, or the disk failed to take it, since the last call. */
gboolean adi_upkeep_take_damage (AdiUpkeep *upkeep);
