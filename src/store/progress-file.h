#pragma once

#include "database.h"
#include "trouble.h"

/* The store's file, and those beside it. A call that fails leaves the cause in its database. */

/* The failure for a file of a newer version. SQLite itself never gives this code. */
#define ADI_FAILURE_NEWER SQLITE_FORMAT

/* Connects @database to the store at @path to write it, and migrates it if need be. A file that is
 * missing or empty counts as damaged. */
gboolean adi_progress_file_open (AdiDatabase *database, const char *path);

/* Opens a file only to read it, with its log, even on a disk that is full or read-only. */
gboolean adi_progress_file_open_as_it_stands (AdiDatabase *database, const char *path);

/* Puts a copy of that file in @memory, and holds no lock afterwards. */
gboolean adi_progress_file_load (AdiDatabase *memory, const char *path);

/* Writes a copy of @database to @path: whole and on the disk, or not at all. With @logged, the file
 * opens in WAL mode. */
gboolean adi_progress_file_save (AdiDatabase *database, const char *path, gboolean logged,
                                 GError **error);

/* The same, and a failure is @blamed's. */
gboolean adi_progress_file_write (AdiDatabase *database, const char *path, gboolean logged,
                                  AdiDatabase *blamed);

/* Waits until the disk has every log beside @path. FALSE if it has lost some of one. */
gboolean adi_progress_file_sync_logs (const char *path);

/* Renames a file with its logs, or deletes them if @to is NULL. */
gboolean adi_progress_file_move (const char *path, const char *to);

/* The paths of the files beside @path whose names match @pattern, from the last to the first. */
GPtrArray *adi_progress_file_list (const char *path, const char *pattern);

/* The size in bytes, or -1 if there is no such file. */
gint64 adi_progress_file_measure (const char *path);

/* A statement that SQLite refused shows damage only if a table is not as it should be. */
gboolean adi_progress_file_is_damaged (AdiDatabase *database);

/* Whether the open file was renamed or deleted, as when another program rebuilds the store. */
gboolean adi_progress_file_has_moved (AdiDatabase *database);

/* What SQLite's code for a @failure of @database means for the player. */
AdiTrouble adi_progress_file_explain (AdiDatabase *database, int failure, const char *path);
