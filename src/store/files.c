#include "files.h"

#include "disk.h"

#include <glib/gstdio.h>

gboolean
adi_file_save_whole (const char *path, GBytes *contents, GError **error)
{
  GStatBuf earlier;
  /* A file that she kept private stays so. */
  int mode = g_stat (path, &earlier) == 0 ? (int) earlier.st_mode & 0666 : 0666;

  return adi_disk_replace (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                           mode, error);
}

gboolean
adi_file_refuse (GError **error, int code)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}
