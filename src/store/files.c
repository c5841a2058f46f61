#include "files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

gboolean
adi_file_save_whole (const char *path, GBytes *contents, GError **error)
{
  GStatBuf earlier;
  /* A file that she kept private stays so. */
  int mode = g_stat (path, &earlier) == 0 ? (int) earlier.st_mode & 0666 : 0666;

  /* Not g_file_replace_contents(), which puts a file that was cut short in the old one's place. */
  return g_file_set_contents_full (
      path, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}

gboolean
adi_file_refuse (GError **error, int code)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

int
adi_file_lock_folder (const char *path)
{
  int folder = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (folder >= 0)
    flock (folder, LOCK_EX);
  return folder;
}

void
adi_file_unlock (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}
