#pragma once

#include <glib.h>

/* How every file that the teacher asks for is saved. On success all of @contents is on the disk;
 * otherwise what was at @path is as it was. Errors are in G_FILE_ERROR. */
gboolean adi_file_save_whole (const char *path, GBytes *contents, GError **error);

/* Sets @error from the errno @code, and returns FALSE. */
gboolean adi_file_refuse (GError **error, int code);
