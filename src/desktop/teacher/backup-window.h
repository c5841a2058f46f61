#pragma once

#include "services.h"

/* Saves a backup, and merges or restores one. */
#define ADI_TYPE_BACKUP_WINDOW (adi_backup_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiBackupWindow, adi_backup_window, ADI, BACKUP_WINDOW, AdwApplicationWindow)

GtkWindow *adi_backup_window_new (AdiServices *services);
