#pragma once

#include <glib.h>

/* Locks between programs. Each ends with its program, however that ends, so a crash leaves nothing
 * stale. On a disk that allows no lock, the work goes on without one. */

/* Waits for a folder, so that nobody writes between a look at a file and its replacement. */
int adi_file_lock_folder (const char *path);

/* Takes one of the locks that the empty file at @path has for each @number, without waiting. */
int adi_file_lock_number (const char *path, gint64 number);
gboolean adi_file_number_is_locked (const char *path, gint64 number);

void adi_file_unlock (int lock);
