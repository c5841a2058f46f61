#pragma once

#include <glib.h>

/* @name, changed as little as it takes to name a file on every system and on a USB stick. */
char *adi_file_name_mend (const char *name);
