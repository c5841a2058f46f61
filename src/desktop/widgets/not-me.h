#pragma once

#include <gtk/gtk.h>

/* Words the AdiTile with which the next child at a computer stops playing as @name. For NULL, which
 * is the guest, it is hidden. */
void adi_not_me_update (GtkWidget *tile, const char *name);
