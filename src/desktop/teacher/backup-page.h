#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Saves a backup or one group's copy, merges or restores one, and asks about namesakes. It needs
 * a window with an AdiNotice. */
GtkWidget *adi_backup_page_new (AdiProgress *progress);
