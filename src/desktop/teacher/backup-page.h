#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Saves a backup or one group's copy, merges or restores one, and asks about namesakes. */
#define ADI_TYPE_BACKUP_PAGE (adi_backup_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiBackupPage, adi_backup_page, ADI, BACKUP_PAGE, GtkBox)

GtkWidget *adi_backup_page_new (AdiProgress *progress);
