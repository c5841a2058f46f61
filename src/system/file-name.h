#pragma once

#include <glib.h>

/* @name, changed as little as it takes to name a file on every system and on a USB stick. */
char *adi_file_name_mend (const char *name);

/* @path, which somebody typed in a dialog, ending in @suffix (".pdf"). The dialog asked only before
 * replacing @path itself, so a file that is there stays as it is, and any other gets a free name.
 */
char *adi_file_name_complete (const char *path, const char *suffix);
