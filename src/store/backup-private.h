#pragma once

#include "backup.h"
#include "database.h"

/* A current store in memory, with the table "lists" besides. */
struct _AdiBackup {
  AdiDatabase *database;
};

#define ADI_SELECT_LISTS "SELECT id, contents FROM lists"

/* A backup of all that can be read of @store, with no lists yet. */
AdiBackup *adi_backup_new (AdiDatabase *store);

/* The teacher's list @id in its stored format. */
char *adi_backup_format_list (const char *id, GError **error);
