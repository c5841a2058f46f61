#include "shared-folder.h"

#include "disk.h"
#include "schema.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

#define RENEWAL_MICROSECONDS G_USEC_PER_SEC

/* It follows the file of the VFS without locks, in the same block. */
typedef struct {
  sqlite3_io_methods methods;
  const sqlite3_io_methods *plain;
  const char *path;
  char *lock;
  char *token; /* NULL while the lock is not held. */
  gint64 renewed_at;
} Sharing;

static sqlite3_vfs *plain_vfs;

gboolean
adi_shared_folder_holds (const char *path)
{
  g_autofree char *marker = g_strconcat (path, ADI_SHARED_SUFFIX, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (marker, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!adi_disk_is_remote (folder))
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

/* Makes the token at @from, or else a new one, ours under a name that nobody has seen. Of those
 * who try it with one token, only the first succeeds. */
static gboolean
take_token (Sharing *sharing, const char *from)
{
  g_autofree char *token =
      g_strdup_printf ("%s/%" G_GINT64_FORMAT, sharing->lock, adi_schema_draw_id ());

  if ((from != NULL ? g_rename (from, token) : g_mkdir (token, 0700)) != 0)
    return FALSE;
  g_free (sharing->token);
  sharing->token = g_steal_pointer (&token);
  sharing->renewed_at = g_get_real_time ();
  return TRUE;
}

/* No time on a file can be trusted, so a lock is dead only once this program has itself watched its
 * token stay the same. The watch outlasts a connection. */
static gboolean
take_over (Sharing *sharing)
{
  static GMutex mutex;
  static guint seen;
  static gint64 seen_since;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autoptr (GDir) folder = g_dir_open (sharing->lock, 0, NULL);
  const char *name = folder != NULL ? g_dir_read_name (folder) : NULL;
  g_autofree char *token = g_build_filename (sharing->lock, name, NULL);
  GStatBuf status = { 0 };

  g_stat (token, &status);
  if (seen != (g_str_hash (token) ^ (guint) status.st_mtime)) {
    seen = g_str_hash (token) ^ (guint) status.st_mtime;
    seen_since = g_get_monotonic_time ();
  }
  if (g_get_monotonic_time () - seen_since < ADI_STALE_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
    return FALSE;
  if (name == NULL)
    g_rmdir (sharing->lock);
  return name != NULL && take_token (sharing, token);
}

/* Every level of lock is exclusive. */
static int
take_lock (sqlite3_file *file, int level)
{
  Sharing *sharing = get_sharing (file);

  if (sharing->token != NULL)
    return SQLITE_OK;
  if (g_mkdir (sharing->lock, 0700) != 0) {
    if (errno != EEXIST)
      return adi_disk_is_full (sharing->path, adi_disk_get_cause ()) ? SQLITE_FULL
                                                                     : SQLITE_READONLY;
    if (!take_over (sharing))
      return SQLITE_BUSY;
  } else if (!take_token (sharing, NULL)) {
    g_rmdir (sharing->lock);
    return SQLITE_FULL;
  }
  adi_disk_refresh (sharing->path);
  return SQLITE_OK;
}

static int
drop_lock (sqlite3_file *file, int level)
{
  Sharing *sharing = get_sharing (file);

  if (level == SQLITE_LOCK_NONE && sharing->token != NULL) {
    if (g_rmdir (sharing->token) == 0)
      g_rmdir (sharing->lock);
    g_clear_pointer (&sharing->token, g_free);
  }
  return SQLITE_OK;
}

/* FALSE if the lock was taken over while this computer slept, which only the real time shows. */
static gboolean
keep_lock (sqlite3_file *file)
{
  Sharing *sharing = get_sharing (file);

  return sharing->token == NULL ||
         ABS (g_get_real_time () - sharing->renewed_at) < RENEWAL_MICROSECONDS ||
         take_token (sharing, sharing->token);
}

static int
read_file (sqlite3_file *file, void *bytes, int size, sqlite3_int64 offset)
{
  return keep_lock (file) ? get_sharing (file)->plain->xRead (file, bytes, size, offset)
                          : SQLITE_IOERR_LOCK;
}

static int
write_file (sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
  return keep_lock (file) ? get_sharing (file)->plain->xWrite (file, bytes, size, offset)
                          : SQLITE_IOERR_LOCK;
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
  *sharing = (Sharing){
    *file->pMethods, file->pMethods, name, g_strconcat (name, ".lock", NULL), NULL, 0
  };
  sharing->methods.xLock = take_lock;
  sharing->methods.xUnlock = drop_lock;
  sharing->methods.xRead = read_file;
  sharing->methods.xWrite = write_file;
  sharing->methods.xClose = close_file;
  sharing->methods.xShmMap = NULL;
  file->pMethods = &sharing->methods;
  return SQLITE_OK;
}

const char *
adi_shared_folder_get_vfs (void)
{
  static sqlite3_vfs vfs;
  static gsize registered;

  if (g_once_init_enter (&registered)) {
    plain_vfs = sqlite3_vfs_find (adi_disk_unlocked_vfs);
    vfs = *plain_vfs;
    vfs.zName = "adivina-shared";
    vfs.szOsFile += sizeof (Sharing);
    vfs.xOpen = open_file;
    sqlite3_vfs_register (&vfs, FALSE);
    g_once_init_leave (&registered, TRUE);
  }
  return vfs.zName;
}
