#pragma once

#include <glib.h>

/* The name of SQLite's VFS that takes no locks. */
extern const char adi_disk_unlocked_vfs[];

/* Whether a file in a folder can be called @name here. */
gboolean adi_disk_allows_name (const char *name);

/* On success all @size bytes are on the disk; otherwise, or after a kill, what was at @path is as
 * it was. Errors are in G_FILE_ERROR, where G_FILE_ERROR_TXTBSY is a file that is in use. */
gboolean adi_disk_replace (const char *path, const void *bytes, gsize size, int mode,
                           GError **error);

/* Like g_rename(). Where an open file cannot move, it waits a moment and then fails with ETXTBSY.
 */
gboolean adi_disk_move (const char *from, const char *to);

/* Waits until what was written to a file is on the disk. FALSE only if the disk has failed. */
gboolean adi_disk_sync (const char *path);

/* The system's own code for why the last call failed, which is the kind that SQLite keeps. */
int adi_disk_get_cause (void);

/* Whether a write beside @path that failed with that code, or with 0, did so for lack of room. */
gboolean adi_disk_is_full (const char *path, int cause);

/* Whether other computers may reach @folder. */
gboolean adi_disk_is_remote (const char *folder);

/* Drops what this computer has cached of a file on a server. */
void adi_disk_refresh (const char *path);
