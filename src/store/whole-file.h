#pragma once

#include <glib.h>

/* How every file that the teacher asks for is saved. On success all of @contents is on the disk;
 * otherwise what was at @path is as it was. Errors are in G_FILE_ERROR. */
gboolean adi_whole_file_save (const char *path, GBytes *contents, GError **error);
