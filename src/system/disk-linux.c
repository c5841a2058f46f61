#define _GNU_SOURCE
#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

const char adi_disk_unlocked_vfs[] = "unix-none";

gboolean
adi_disk_allows_name (const char *name)
{
  return strchr (name, '/') == NULL;
}

/* Not g_file_replace_contents(), which puts a file that was cut short in the old one's place. */
gboolean
adi_disk_replace (const char *path, const void *bytes, gsize size, int mode, GError **error)
{
  return g_file_set_contents_full (path, bytes, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, error);
}

gboolean
adi_disk_move (const char *from, const char *to)
{
  return g_rename (from, to) == 0;
}

gboolean
adi_disk_sync (const char *path)
{
  int file = g_open (path, O_RDWR | O_CLOEXEC, 0);
  gboolean synced = file < 0 || g_fsync (file) == 0 || errno != EIO;

  if (file >= 0)
    g_close (file, NULL);
  return synced;
}

int
adi_disk_get_cause (void)
{
  return errno;
}

gboolean
adi_disk_is_full (const char *path, int cause)
{
  g_autofree char *folder = g_path_get_dirname (path);
  struct statvfs disk;

  return cause == ENOSPC || cause == EDQUOT || cause == EFBIG ||
         (statvfs (folder, &disk) == 0 && disk.f_bavail == 0 && !(disk.f_flag & ST_RDONLY));
}

gboolean
adi_disk_is_remote (const char *folder)
{
  /* The default VFS would load GIO's modules. */
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), folder);
  g_autoptr (GFileInfo) info = g_file_query_filesystem_info (
      file, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE "," G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);

  return info != NULL &&
         (g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE) ||
          g_str_has_prefix (
              g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE) ?: "",
              "fuse"));
}

/* The first call brings the size up to date, and the second the bytes. */
void
adi_disk_refresh (const char *path)
{
  struct statx status;
  int file;

  statx (AT_FDCWD, path, AT_STATX_FORCE_SYNC, STATX_BASIC_STATS, &status);
  if ((file = g_open (path, O_RDONLY | O_CLOEXEC, 0)) >= 0)
    g_close (file, NULL);
}
