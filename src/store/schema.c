#include "schema.h"

#include "letters.h"

#include <sqlite3.h>

#define ID_BITS 53

#define PLAYER "player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"
#define MATCH "match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE"
#define KEEP_OURS "NOTHING"
#define GREATER(column) #column " = max (" #column ", excluded." #column ")"
#define TAKE(column, wins) #column " = iif (" wins ", excluded." #column ", " #column ")"
/* Of two states of a word, that of the later round holds, or else the one that asks for practice.
 */
#define LATER(column) TAKE (column, "(excluded.last_round, -excluded.step) > (last_round, -step)")
#define EDITED(column) TAKE (column, "excluded.edition > edition")

/* clang-format off */
/* In all of these the higher count wins, and the rest settles a tie. A name such as "? 1" was made
 * up for one that was lost. */
#define WINS(rank) "(" rank ("excluded.") ") > (" rank ("") ")"
#define COUNT_AND_NAME(row) row "changes, " row "name NOT LIKE '? %', "
#define GROUP_RANK(row) COUNT_AND_NAME (row) row "archived, " row "name"
#define PLAYER_RANK(row)                                                                           \
  COUNT_AND_NAME (row) row "group_id != 0, coalesce (" row "wanted_name, " row "name), "           \
  row "avatar, " row "group_id"
/* A fact that was received twice belongs to the first batch that stands. */
#define BATCH_RANK(row) row "batch NOT IN " ADI_UNDONE_BATCHES ", -" row "batch"
#define GROUP_WINS WINS (GROUP_RANK)
#define PLAYER_WINS WINS (PLAYER_RANK)
#define COUNTED(column, none)                                                                      \
  GREATER (column##_changes) ", "                                                                  \
  TAKE (column, "(excluded." #column "_changes, excluded." #column " != " none ", " #column ")"    \
                " > (" #column "_changes, " #column " != " none ", excluded." #column ")")

/* A key's columns come first: otherwise SQLite 3.40 takes a table WITHOUT ROWID for damaged. */
const AdiTable adi_schema_tables[] = {
  { "groups",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0,"
    " changes INTEGER NOT NULL DEFAULT 0, borrowed INTEGER NOT NULL DEFAULT 0)",
    "UPDATE SET " TAKE (name, GROUP_WINS) ", " TAKE (archived, GROUP_WINS) ", " GREATER (changes)
    ", borrowed = min (borrowed, excluded.borrowed)" },
  { "players",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " seen_at INTEGER NOT NULL, group_id INTEGER NOT NULL DEFAULT 0 REFERENCES groups"
    " ON DELETE CASCADE, full_name TEXT NOT NULL DEFAULT '', age INTEGER NOT NULL DEFAULT 0,"
    " secret TEXT NOT NULL DEFAULT '', secret_changes INTEGER NOT NULL DEFAULT 0,"
    " changes INTEGER NOT NULL DEFAULT 0, full_name_changes INTEGER NOT NULL DEFAULT 0,"
    " age_changes INTEGER NOT NULL DEFAULT 0, wanted_name TEXT, wanted_key TEXT,"
    " surnames TEXT NOT NULL DEFAULT '', surnames_changes INTEGER NOT NULL DEFAULT 0,"
    " roll INTEGER NOT NULL DEFAULT 0, roll_changes INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (group_id, name_key))",
    "UPDATE SET " TAKE (name, PLAYER_WINS) ", " TAKE (wanted_name, PLAYER_WINS) ", "
    TAKE (avatar, PLAYER_WINS) ", " TAKE (group_id, PLAYER_WINS) ", " GREATER (changes) ", "
    GREATER (seen_at) ", " COUNTED (full_name, "''") ", " COUNTED (age, "0") ", "
    COUNTED (secret, "''") ", " COUNTED (surnames, "''") ", " COUNTED (roll, "0") },
  { "aliases",
    "(id INTEGER PRIMARY KEY, " PLAYER ")",
    NULL },
  { "group_aliases",
    "(id INTEGER PRIMARY KEY, group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE)",
    NULL },
  { "deletions",
    "(kind TEXT NOT NULL, id INTEGER NOT NULL, changes INTEGER NOT NULL,"
    " PRIMARY KEY (kind, id)) WITHOUT ROWID",
    "UPDATE SET " GREATER (changes) },
  { "wastebasket",
    "(kind TEXT NOT NULL, id INTEGER NOT NULL, name TEXT NOT NULL, group_name TEXT NOT NULL,"
    " days TEXT NOT NULL, contents BLOB, PRIMARY KEY (kind, id))",
    NULL },
  { "closings",
    "(id INTEGER PRIMARY KEY, closed_at INTEGER NOT NULL, changes INTEGER NOT NULL)",
    NULL },
  { "levels",
    "(" PLAYER ", game TEXT NOT NULL, level TEXT NOT NULL, changes INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID",
    "UPDATE SET level = excluded.level, changes = excluded.changes"
    " WHERE (excluded.changes, excluded.level) > (changes, level)" },
  { "tasks",
    "(id INTEGER PRIMARY KEY, group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,"
    " player INTEGER REFERENCES players ON DELETE CASCADE, kind TEXT NOT NULL, title TEXT NOT NULL,"
    " language TEXT NOT NULL, created_at INTEGER NOT NULL, closed_at INTEGER, due_at INTEGER,"
    " changes INTEGER NOT NULL DEFAULT 0, edition INTEGER NOT NULL DEFAULT 0,"
    " chosen INTEGER NOT NULL DEFAULT 0, lesson TEXT)",
    "UPDATE SET " EDITED (title) ", " EDITED (language) ", " EDITED (due_at) ", " EDITED (chosen)
    ", " EDITED (player) ", " GREATER (edition) ", " GREATER (changes) ", "
    TAKE (closed_at, "(excluded.changes, coalesce (excluded.closed_at, 0))"
                     " > (changes, coalesce (closed_at, 0))") },
  { "task_items",
    "(task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,"
    " edition INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL, game TEXT NOT NULL,"
    " item TEXT NOT NULL, clue TEXT, picture TEXT, PRIMARY KEY (task, edition, place)) WITHOUT ROWID",
    KEEP_OURS },
  { "task_pupils",
    "(" PLAYER ", task INTEGER NOT NULL, edition INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, task, edition)) WITHOUT ROWID",
    KEEP_OURS },
  { "classes",
    "(id INTEGER PRIMARY KEY, state TEXT NOT NULL, saved_at INTEGER NOT NULL)",
    KEEP_OURS },
  { "class_pupils",
    "(class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id INTEGER NOT NULL,"
    " state TEXT NOT NULL, PRIMARY KEY (class, id)) WITHOUT ROWID",
    KEEP_OURS },
  { "matches",
    "(id INTEGER PRIMARY KEY, owner INTEGER REFERENCES players ON DELETE CASCADE,"
    " game TEXT NOT NULL, level TEXT NOT NULL, first INTEGER NOT NULL, moves TEXT NOT NULL,"
    " saved_at INTEGER NOT NULL, mode TEXT, language TEXT, task INTEGER NOT NULL DEFAULT 0,"
    " contest_length INTEGER NOT NULL DEFAULT 0, contest_played INTEGER NOT NULL DEFAULT 0,"
    " class INTEGER REFERENCES classes ON DELETE CASCADE, class_key TEXT)",
    "UPDATE SET moves = excluded.moves, saved_at = excluded.saved_at WHERE id = excluded.id"
    " AND (length (excluded.moves), excluded.moves) > (length (moves), moves)" },
  { "seats",
    "(" MATCH ", place INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,"
    " name TEXT, rival TEXT, score INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID",
    "UPDATE SET player = coalesce (player, excluded.player)" },
  { "rounds",
    "(" MATCH ", place INTEGER NOT NULL, secret TEXT, clue TEXT, picture TEXT, list TEXT,"
    " length INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID",
    KEEP_OURS },
  { "totals",
    "(" PLAYER ", game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,"
    " winning_attempts INTEGER NOT NULL, hints INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID",
    "UPDATE SET played = excluded.played, won = excluded.won, hints = excluded.hints,"
    " winning_attempts = excluded.winning_attempts, stars = excluded.stars"
    " WHERE (excluded.played, excluded.won, excluded.stars, excluded.hints,"
    " excluded.winning_attempts) > (played, won, stars, hints, winning_attempts)" },
  { "results",
    "(" PLAYER ", game TEXT NOT NULL, ended_at INTEGER NOT NULL, number INTEGER NOT NULL,"
    " level TEXT NOT NULL, won INTEGER NOT NULL, attempts INTEGER NOT NULL, hints INTEGER NOT NULL,"
    " ease INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0, mode TEXT,"
    " misspelt INTEGER NOT NULL DEFAULT 0, match INTEGER,"
    " PRIMARY KEY (player, game, number, ended_at)) WITHOUT ROWID",
    KEEP_OURS },
  { "words",
    "(" PLAYER ", word_key TEXT NOT NULL, word TEXT NOT NULL, clue TEXT, picture TEXT,"
    " misses INTEGER NOT NULL, step INTEGER NOT NULL, due INTEGER, last_round INTEGER NOT NULL,"
    " list TEXT, language TEXT, seen_at INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, word_key)) WITHOUT ROWID",
    "UPDATE SET " GREATER (misses) ", " GREATER (seen_at) ", " GREATER (last_round) ", "
    LATER (step) ", " LATER (due) ", list = coalesce (list, excluded.list)" },
  { "decks",
    "(" PLAYER ", list TEXT NOT NULL, drawn TEXT NOT NULL, reviewed INTEGER NOT NULL,"
    " PRIMARY KEY (player, list)) WITHOUT ROWID",
    "UPDATE SET drawn = excluded.drawn, reviewed = excluded.reviewed"
    " WHERE (length (excluded.drawn), excluded.drawn, excluded.reviewed)"
    " > (length (drawn), drawn, reviewed)" },
  { "facts",
    "(" PLAYER ", subject TEXT NOT NULL, id INTEGER NOT NULL, turn INTEGER NOT NULL,"
    " kind TEXT NOT NULL, game TEXT NOT NULL, task INTEGER NOT NULL DEFAULT 0,"
    " match INTEGER NOT NULL DEFAULT 0, word TEXT, text TEXT, language TEXT,"
    " clued INTEGER NOT NULL DEFAULT 1, batch INTEGER NOT NULL DEFAULT 0, at INTEGER NOT NULL,"
    " PRIMARY KEY (player, subject, id)) WITHOUT ROWID",
    "UPDATE SET batch = excluded.batch, turn = excluded.turn, at = excluded.at"
    " WHERE batch != excluded.batch AND " WINS (BATCH_RANK) },
  { "receipts",
    "(" PLAYER ", name INTEGER NOT NULL, phone INTEGER NOT NULL, task INTEGER NOT NULL,"
    " run INTEGER NOT NULL, batch INTEGER NOT NULL, taught INTEGER NOT NULL,"
    " PRIMARY KEY (player, name, phone, task, run, batch)) WITHOUT ROWID",
    "UPDATE SET " GREATER (taught) },
  { NULL, NULL, NULL },
};
/* clang-format on */

static const char rest[] =
    "CREATE INDEX tasks_by_group ON tasks (group_id);"
    "CREATE INDEX matches_by_owner ON matches (owner) WHERE owner IS NOT NULL;"
    "CREATE UNIQUE INDEX matches_by_class ON matches (class, class_key) WHERE class IS NOT "
    "NULL;" ADI_FIRST_ROWS;

static char *
define (const AdiTable *table)
{
  return g_strdup_printf ("CREATE TABLE %s %s", table->name, table->columns);
}

void
adi_schema_create_tables (AdiDatabase *database, const AdiTable *tables)
{
  for (const AdiTable *table = tables; table->name != NULL; table++) {
    g_autofree char *definition = define (table);

    adi_database_run_script (database, definition);
  }
}

gboolean
adi_schema_create (AdiDatabase *database)
{
  g_autofree char *marks = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            ADI_PROGRESS_APPLICATION_ID, ADI_PROGRESS_VERSION);

  adi_schema_create_tables (database, adi_schema_tables);
  adi_database_run_script (database, rest);
  return adi_database_run_script (database, marks);
}

gint64
adi_schema_get_version (AdiDatabase *database)
{
  return adi_database_get_number (database, "PRAGMA user_version", "");
}

gboolean
adi_schema_has_tables (AdiDatabase *database, const AdiTable *tables)
{
  for (const AdiTable *table = tables; table->name != NULL; table++) {
    g_autofree char *definition = define (table);
    g_autoptr (AdiRows) found = adi_database_query (
        database,
        "SELECT count (*) FROM sqlite_schema WHERE replace (sql, ' ', '') = replace (?, ' ', '')",
        "s", definition);

    /* A schema that cannot be read just now is not known to be wrong. */
    if (adi_rows_next (found) && adi_rows_get_number (found, 0) == 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
adi_schema_is_sound (AdiDatabase *database)
{
  const AdiTable *tables = adi_schema_get_tables (adi_schema_get_version (database));

  return tables != NULL && adi_schema_has_tables (database, tables) &&
         adi_database_is_sound (database);
}

char *
adi_schema_make_key (const char *name)
{
  g_autofree char *clean = adi_letters_clean (name, NULL);

  return clean != NULL ? g_utf8_casefold (clean, -1) : NULL;
}

gint64
adi_schema_draw_id (void)
{
  guint64 bits;

  sqlite3_randomness (sizeof bits, &bits);
  /* With the top bit set, it is not 0, nor like an id of format 1. */
  return (gint64) ((bits | G_GUINT64_CONSTANT (1) << 63) >> (64 - ID_BITS));
}

gint64
adi_schema_find_player (AdiDatabase *database, gint64 id)
{
  return adi_database_get_number (database, "SELECT " ADI_PLAYER_OF ("?1"), "x", id);
}
