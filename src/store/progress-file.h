#pragma once

#include "database.h"

#define ADI_PROGRESS_VERSION 1
/* "Adiv" in ASCII. */
#define ADI_PROGRESS_APPLICATION_ID 1097099638

/* Connects @database to the store at @path, and creates it if need be. A file that cannot be
 * written is still opened for reading. ADI_TROUBLE_SET_ASIDE asks the caller to set it aside. */
AdiTrouble adi_progress_file_open (AdiDatabase *database, const char *path);

/* Opens a file only to read it, with no lock and without its log. */
gboolean adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path);

/* Creates the tables in an empty database. */
gboolean adi_progress_file_create_tables (AdiDatabase *database);

gboolean adi_progress_file_is_newer (AdiDatabase *database);

/* Whether the open file was renamed or deleted, as when another program sets it aside. */
gboolean adi_progress_file_has_moved (AdiDatabase *database);

/* Disconnects without copying the log into the file. */
void adi_progress_file_abandon (AdiDatabase *database);

/* Renames the file and its log, and returns the new path, or NULL if the folder is read-only. */
char *adi_progress_file_set_aside (const char *path);

/* What the last failure of @database, which it then forgets, means for the player. */
AdiTrouble adi_progress_file_explain (AdiDatabase *database, const char *path);
