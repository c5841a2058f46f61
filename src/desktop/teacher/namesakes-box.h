#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Asks, of each two namesakes that a merge kept apart, whether they are one child. It is hidden
 * while there are none, and needs a window with an AdiNotice. */
GtkWidget *adi_namesakes_box_new (AdiProgress *progress);
