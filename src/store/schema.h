#pragma once

#include "database.h"

#define ADI_PROGRESS_VERSION 4
/* "Adiv" in ASCII. */
#define ADI_PROGRESS_APPLICATION_ID 1097099638

/* Format 1 made a player's id from their name, so it does not tell two children apart. After the
 * migration such ids are only aliases, which prove nothing in a merge. */
#define ADI_IS_FROM_A_NAME "BETWEEN 177574 AND 0x1ffffffff"

/* Goes in each UPDATE of a player's name, group or avatar. */
#define ADI_EDIT_PLAYER "changes = changes + 1, wanted_name = NULL, wanted_key = NULL"

/* The player whom the SQL parameter @id stands for, after any merges, or NULL if she was deleted.
 */
#define ADI_PLAYER_OF(id)                                                                          \
  "(SELECT id FROM players WHERE id = " id " UNION ALL SELECT player FROM aliases WHERE id = " id  \
  ")"

/* Ends a query of one player's results in one game. Its parameter is how many. Rounds go by their
 * number, since a clock may be wrong. */
#define ADI_LATEST_FIRST " ORDER BY number DESC, ease, level LIMIT ?"

/* The batches of replies from home that the teacher took back. */
#define ADI_UNDONE_BATCHES "(SELECT id FROM deletions WHERE kind = 'batches')"

#define ADI_COUNT_PLAYERS "SELECT max (count (*) - 1, 0) FROM players"
#define ADI_MAX_GROUP_NAME_CHARS 40

/* Group 0 holds the players who are in no group, and player 0 is the guest. */
#define ADI_FIRST_ROWS                                                                             \
  "INSERT OR IGNORE INTO groups (id, name) VALUES (0, '');"                                        \
  "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at) VALUES (0, '', '', 0, 0)"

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

/* Those of a store of that @version, or NULL for a version that this program does not know. */
const AdiTable *adi_schema_get_tables (gint64 version);

/* Turns a store that is of an older version into the current one: see migration.c. It runs inside
 * the caller's transaction, with foreign keys off. */
void adi_schema_migrate (AdiDatabase *database);

/* Creates the tables in an empty database. */
gboolean adi_schema_create (AdiDatabase *database);
void adi_schema_create_tables (AdiDatabase *database, const AdiTable *tables);

gint64 adi_schema_get_version (AdiDatabase *database);

/* Whether each of @tables is there, with its columns. */
gboolean adi_schema_has_tables (AdiDatabase *database, const AdiTable *tables);

/* Whether it has the tables of its version, and passes the integrity check. */
gboolean adi_schema_is_sound (AdiDatabase *database);

/* What makes two clean names the same. */
char *adi_schema_make_key (const char *name);

/* A new id for a player, group, task, match or class. It is random, so that rows made on different
 * computers can be merged, and it fits in a JavaScript number. */
gint64 adi_schema_draw_id (void);

/* Whose rows a change for player @id writes: theirs, those of the player whom they were merged
 * into, or the guest's if they were deleted. */
gint64 adi_schema_find_player (AdiDatabase *database, gint64 id);
