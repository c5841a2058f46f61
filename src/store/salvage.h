#pragma once

#include "database.h"

/* Copies of a store of any version, row by row, as a current store in memory. Only rows cross
 * over, so the file's own triggers and indexes are left behind. */

/* All that can be read through @damaged, or else from the file at @path, which may be NULL. Rows
 * whose player is lost get a player with a made-up name. */
AdiDatabase *adi_salvage (AdiDatabase *damaged, const char *path);

/* NULL unless every row is read, and all that they refer to is there. */
AdiDatabase *adi_salvage_whole (AdiDatabase *source);
