#include "whole-file.h"

#include <glib/gstdio.h>

gboolean
adi_whole_file_save (const char *path, GBytes *contents, GError **error)
{
  GStatBuf earlier;
  /* A file that she kept private stays so. */
  int mode = g_stat (path, &earlier) == 0 ? (int) earlier.st_mode & 0666 : 0666;

  /* Not g_file_replace_contents(), which puts a file that was cut short in the old one's place. */
  return g_file_set_contents_full (
      path, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}
