#pragma once

#include <glib.h>

/* A store that several computers reach, as in a home folder on a server. They share no memory, so
 * it cannot be in WAL mode, and their file locks and caches cannot be trusted to agree. */

#define ADI_SHARED_SUFFIX ".shared"
/* A lock that is not renewed for this long was left by a program that died. */
#define ADI_STALE_MILLISECONDS 10000

/* Whether the store at @path is on a network or FUSE file system, or was ever opened from one. */
gboolean adi_shared_folder_holds (const char *path);

/* The name of the SQLite VFS for such a store. Its lock is a folder beside the file, since making
 * one is atomic everywhere, and it drops what is cached of the file whenever it takes that lock.
 * SQLite's "unix-dotfile" has such a lock, but never breaks a dead program's. */
const char *adi_shared_folder_get_vfs (void);
