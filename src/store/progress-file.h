#pragma once

#include "database.h"
#include "trouble.h"

/* Connects @database to the store at @path, and creates or migrates it if need be. A file that
 * cannot be written is still opened for reading. ADI_TROUBLE_SET_ASIDE says that it is damaged. */
AdiTrouble adi_progress_file_open (AdiDatabase *database, const char *path);

/* Opens a file only to read it, with no lock and without its log. */
gboolean adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path);

/* Writes a copy of @database to @path, atomically. */
gboolean adi_progress_file_save (AdiDatabase *database, const char *path, GError **error);

/* A statement that SQLite refused shows damage only if a table is not as it should be. */
gboolean adi_progress_file_is_damaged (AdiDatabase *database);

gboolean adi_progress_file_is_empty (const char *path);

/* Whether the open file was renamed or deleted, as when another program sets it aside. */
gboolean adi_progress_file_has_moved (AdiDatabase *database);

/* Disconnects without copying the log into the file. */
void adi_progress_file_abandon (AdiDatabase *database);

/* Renames the damaged file to @aside, and puts in its place a store with all that can be read of
 * it. Returns the notice to give, or the trouble that left the file as it was. */
AdiTrouble adi_progress_file_replace_damaged (AdiDatabase *database, const char *path,
                                              char **aside);

/* What the last failure of @database, which it then forgets, means for the player. */
AdiTrouble adi_progress_file_explain (AdiDatabase *database, const char *path);

/* An AdiWork that rewrites the file, so that it keeps no trace of what was deleted. */
gboolean adi_progress_file_erase_traces (AdiDatabase *database, gpointer unused);
