#define _GNU_SOURCE
#include "shared-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <utime.h>

#define MARKER_SUFFIX ".shared"
#define LOCK_SUFFIX ".lock"
/* A lock that has not been renewed for this long was left by a program that died. */
#define STALE_SECONDS 20
#define RENEWAL_MICROSECONDS G_USEC_PER_SEC

/* It follows the file of the VFS without locks, in the same block. */
typedef struct {
  sqlite3_io_methods methods;
  const sqlite3_io_methods *plain;
  const char *path;
  char *lock;
  gint64 renewed_at; /* 0 while the lock is not held. */
} Sharing;

static sqlite3_vfs *plain_vfs;

gboolean
adi_shared_folder_holds (const char *path)
{
  g_autofree char *marker = g_strconcat (path, MARKER_SUFFIX, NULL);
  g_autofree char *folder_path = g_path_get_dirname (path);
  /* The default VFS would load GIO's modules. */
  g_autoptr (GFile) folder = g_vfs_get_file_for_path (g_vfs_get_local (), folder_path);
  g_autoptr (GFileInfo) info = NULL;

  if (g_file_test (marker, G_FILE_TEST_EXISTS))
    return TRUE;
  info = g_file_query_filesystem_info (
      folder, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE "," G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);
  if (info == NULL ||
      !(g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE) ||
        g_str_has_prefix (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE)
                              ?: "",
                          "fuse")))
    return FALSE;
  /* To the server itself the folder is local, and it must use the same lock. */
  g_file_set_contents_full (marker, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return TRUE;
}

static Sharing *
get_sharing (sqlite3_file *file)
{
  return (Sharing *) ((char *) file + plain_vfs->szOsFile);
}

/* Unlike stat(), this asks the server and not the cache. */
static gboolean
ask_server (const char *path, struct statx *status)
{
  return statx (AT_FDCWD, path, AT_STATX_FORCE_SYNC, STATX_BASIC_STATS, status) == 0;
}

/* The computers' clocks may differ, so the time is taken from the server, by touching a file. */
static gboolean
is_stale (Sharing *sharing)
{
  g_autofree char *marker = g_strconcat (sharing->path, MARKER_SUFFIX, NULL);
  struct statx now;
  struct statx lock;

  return g_utime (marker, NULL) == 0 && ask_server (marker, &now) &&
         ask_server (sharing->lock, &lock) &&
         now.stx_mtime.tv_sec - lock.stx_mtime.tv_sec > STALE_SECONDS;
}

/* Every level of lock is exclusive. */
static int
take_lock (sqlite3_file *file, int level)
{
  Sharing *sharing = get_sharing (file);
  struct statx status;
  int descriptor;

  if (sharing->renewed_at != 0)
    return SQLITE_OK;
  while (g_mkdir (sharing->lock, 0700) != 0) {
    if (errno != EEXIST)
      return errno == ENOSPC || errno == EDQUOT ? SQLITE_FULL : SQLITE_READONLY;
    if (!is_stale (sharing) || g_rmdir (sharing->lock) != 0)
      return SQLITE_BUSY;
  }
  sharing->renewed_at = g_get_monotonic_time ();
  /* These two bring the cache up to date: the first with the size, the second with the bytes. */
  ask_server (sharing->path, &status);
  if ((descriptor = g_open (sharing->path, O_RDONLY | O_CLOEXEC, 0)) >= 0)
    g_close (descriptor, NULL);
  return SQLITE_OK;
}

static int
drop_lock (sqlite3_file *file, int level)
{
  Sharing *sharing = get_sharing (file);

  if (level == SQLITE_LOCK_NONE && sharing->renewed_at != 0) {
    g_rmdir (sharing->lock);
    sharing->renewed_at = 0;
  }
  return SQLITE_OK;
}

static const sqlite3_io_methods *
renew_lock (sqlite3_file *file)
{
  Sharing *sharing = get_sharing (file);
  gint64 now = g_get_monotonic_time ();

  if (sharing->renewed_at != 0 && now - sharing->renewed_at > RENEWAL_MICROSECONDS) {
    g_utime (sharing->lock, NULL);
    sharing->renewed_at = now;
  }
  return sharing->plain;
}

static int
read_file (sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset)
{
  return renew_lock (file)->xRead (file, bytes, size, offset);
}

static int
write_file (sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
  return renew_lock (file)->xWrite (file, bytes, size, offset);
}

static int
close_file (sqlite3_file *file)
{
  Sharing *sharing = get_sharing (file);

  drop_lock (file, SQLITE_LOCK_NONE);
  g_free (sharing->lock);
  return sharing->plain->xClose (file);
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *opened_flags)
{
  int code = plain_vfs->xOpen (plain_vfs, name, file, flags, opened_flags);
  Sharing *sharing = get_sharing (file);

  if (code != SQLITE_OK || !(flags & SQLITE_OPEN_MAIN_DB))
    return code;
  *sharing =
      (Sharing){ *file->pMethods, file->pMethods, name, g_strconcat (name, LOCK_SUFFIX, NULL), 0 };
  sharing->methods.xLock = take_lock;
  sharing->methods.xUnlock = drop_lock;
  sharing->methods.xRead = read_file;
  sharing->methods.xWrite = write_file;
  sharing->methods.xClose = close_file;
  file->pMethods = &sharing->methods;
  return SQLITE_OK;
}

const char *
adi_shared_folder_get_vfs (void)
{
  static sqlite3_vfs vfs;
  static gsize registered;

  if (g_once_init_enter (&registered)) {
    plain_vfs = sqlite3_vfs_find ("unix-none");
    vfs = *plain_vfs;
    vfs.zName = "adivina-shared";
    vfs.szOsFile += sizeof (Sharing);
    vfs.xOpen = open_file;
    sqlite3_vfs_register (&vfs, FALSE);
    g_once_init_leave (&registered, TRUE);
  }
  return vfs.zName;
}
