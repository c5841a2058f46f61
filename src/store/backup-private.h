#pragma once

#include "backup.h"
#include "database.h"

/* A current store in memory, with the table "lists" besides. */
struct _AdiBackup {
  AdiDatabase *database;
  gboolean is_a_store; /* Its file was a store or an automatic copy, which has no lists. */
};

#define ADI_SELECT_LISTS "SELECT id, contents FROM lists"

/* A backup of all that can be read of @store, with no lists yet. */
AdiBackup *adi_backup_new (AdiDatabase *store);

/* Merges the progress of @backup into @store, inside the caller's transaction and once for each
 * connection, and tells @outcome what that changed. */
void adi_backup_merge (AdiBackup *backup, AdiDatabase *store, AdiRestored *outcome);
