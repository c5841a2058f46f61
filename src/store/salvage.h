#pragma once

#include "database.h"

/* Copies of a store of any version, row by row, as a current store in memory. Only rows cross
 * over, so the file's own triggers and indexes are left behind. */

/* All that can be read through @source. Rows whose player is lost get a player with a made-up
 * name. @lost may be NULL, or gets the AdiLost flags. */
AdiDatabase *adi_salvage (AdiDatabase *source, guint *lost);

/* The same from the bytes of a file that SQLite may refuse to open, with the gaps filled from a
 * copy of it that is @older, or has no file. */
AdiDatabase *adi_salvage_file (const char *path, AdiDatabase *older, guint *lost);

/* NULL unless every row is read, and all that they refer to is there. */
AdiDatabase *adi_salvage_whole (AdiDatabase *source);
