#pragma once

#include "tasks.h"

/* What goes in a homework file's <main>: the worksheet, with these list @items, and the hidden
 * screens that the script shows in its place. */
GString *adi_home_screens_new (AdiTaskKind kind, const char *items);
