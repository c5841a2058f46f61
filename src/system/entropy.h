#pragma once

#include <glib.h>

/* Fills at most 256 @bytes with noise that nobody can foresee, or else ends the program. GLib's
 * generator gives itself away, and on Windows SQLite seeds its own from the clock. */
void adi_entropy_fill (gpointer bytes, gsize size);
