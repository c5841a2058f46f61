#pragma once

#include "database.h"

/* The automatic copies of the store at @path. Their names are numbered, so no clock decides which
 * is the newest. */

/* Adds one, unless the store is damaged, which @store then says. It connects @store itself. */
gboolean adi_copies_add (AdiDatabase *store, const char *path);

/* Deletes all but a few, and all but the newest if the disk is short of room. */
void adi_copies_prune (const char *path);

/* Loads the newest good one into @memory and returns when it was made, or disconnects @memory. */
GDateTime *adi_copies_load_newest (AdiDatabase *memory, const char *path);

/* An AdiWork that takes what was deleted for good out of the store and of every copy beside it. */
gboolean adi_copies_erase_traces (AdiDatabase *store, gpointer path);
