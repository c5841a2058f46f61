#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Lists what was deleted, puts it back, and empties it. It needs a window with an AdiNotice. */
GtkWidget *adi_wastebasket_page_new (AdiProgress *progress);
