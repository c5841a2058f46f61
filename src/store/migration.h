#pragma once

#include "schema.h"

/* The tables of a store of that @version, or NULL for a version that this program does not know. */
const AdiTable *adi_migration_get_tables (gint64 version);

/* Turns a store of an older version into the current one. It runs inside the caller's transaction,
 * with foreign keys off. */
void adi_migration_run (AdiDatabase *database);
