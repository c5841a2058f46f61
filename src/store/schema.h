#pragma once

#include "database.h"

#define ADI_PROGRESS_VERSION 3
/* "Adiv" in ASCII. */
#define ADI_PROGRESS_APPLICATION_ID 1097099638

/* Format 1 made a player's id from their name, so it does not tell two children apart. After the
 * migration such ids are only aliases, which prove nothing in a merge. */
#define ADI_IS_FROM_A_NAME "BETWEEN 177574 AND 0x1ffffffff"

/* Goes in each UPDATE of a player's name, group or avatar. */
#define ADI_EDIT_PLAYER "changes = changes + 1, wanted_name = NULL, wanted_key = NULL"

/* One table of the store. docs/formats.md describes the columns. */
typedef struct {
  const char *name;
  const char *columns;
  /* What becomes of a row that is merged in when its key is here already: the action of an
   * ON CONFLICT clause. NULL for the tables that merge.c treats one by one. */
  const char *on_conflict;
} AdiTable;

/* Each comes after those that it refers to. The last has no name. */
extern const AdiTable adi_schema_tables[];

/* Creates the tables in an empty database. */
gboolean adi_schema_create (AdiDatabase *database);
void adi_schema_create_tables (AdiDatabase *database, const AdiTable *tables);

/* Deletes all the progress. Foreign keys must be on. */
void adi_schema_empty (AdiDatabase *database);

gint64 adi_schema_get_version (AdiDatabase *database);

/* Whether each of @tables is there, with its columns. */
gboolean adi_schema_has_tables (AdiDatabase *database, const AdiTable *tables);

/* A new id for a player, group, task, match or class. It is random, so that rows made on different
 * computers can be merged, and it fits in a JavaScript number. */
gint64 adi_schema_draw_id (void);

/* Whose rows a change for player @id writes: theirs, those of the player whom they were merged
 * into, or the guest's if they were deleted. */
gint64 adi_players_resolve (AdiDatabase *database, gint64 id);
