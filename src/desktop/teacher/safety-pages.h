#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The pages that keep progress safe. Each needs a window with an AdiNotice. */

/* Saves a backup or one group's copy, merges or restores one, and asks about namesakes. */
GtkWidget *adi_backup_page_new (AdiProgress *progress);

/* Lists what was deleted, puts it back, and empties it. */
GtkWidget *adi_wastebasket_page_new (AdiProgress *progress);
