#include "migration.h"

#define PLAYER "player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"
#define MATCH "match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE"

/* clang-format off */
static const AdiTable version_1[] = {
  { "players",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,"
    " avatar INTEGER NOT NULL, seen_at INTEGER NOT NULL)", NULL },
  { "matches",
    "(id INTEGER PRIMARY KEY, owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " game TEXT NOT NULL, level TEXT NOT NULL, first INTEGER NOT NULL, moves TEXT NOT NULL,"
    " saved_at INTEGER NOT NULL)", NULL },
  { "seats",
    "(" MATCH ", place INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,"
    " name TEXT, rival TEXT, score INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID",
    NULL },
  { "rounds",
    "(" MATCH ", place INTEGER NOT NULL, secret TEXT, clue TEXT, picture TEXT, list TEXT,"
    " length INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID", NULL },
  { "totals",
    "(" PLAYER ", game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,"
    " winning_attempts INTEGER NOT NULL, hints INTEGER NOT NULL, PRIMARY KEY (player, game))"
    " WITHOUT ROWID", NULL },
  { "results",
    "(" PLAYER ", game TEXT NOT NULL, number INTEGER NOT NULL, level TEXT NOT NULL,"
    " won INTEGER NOT NULL, attempts INTEGER NOT NULL, hints INTEGER NOT NULL,"
    " ease INTEGER NOT NULL, ended_at INTEGER NOT NULL, PRIMARY KEY (player, game, number))"
    " WITHOUT ROWID", NULL },
  { "words",
    "(" PLAYER ", word_key TEXT NOT NULL, word TEXT NOT NULL, clue TEXT, picture TEXT,"
    " misses INTEGER NOT NULL, step INTEGER NOT NULL, due INTEGER, last_round INTEGER NOT NULL,"
    " PRIMARY KEY (player, word_key)) WITHOUT ROWID", NULL },
  { "decks",
    "(" PLAYER ", list TEXT NOT NULL, drawn TEXT NOT NULL, reviewed INTEGER NOT NULL,"
    " PRIMARY KEY (player, list)) WITHOUT ROWID", NULL },
  { NULL, NULL, NULL },
};
/* clang-format on */

/* Matches and results get no mode. That of a match is inferred when it is resumed. */
static const char from_version_1[] =
    "INSERT OR REPLACE INTO players (id, name, name_key, avatar, seen_at) SELECT * FROM "
    "old_players;"
    "INSERT INTO matches (id, owner, game, level, first, moves, saved_at)"
    "  SELECT * FROM old_matches;"
    "INSERT INTO seats SELECT * FROM old_seats;"
    "INSERT INTO rounds SELECT * FROM old_rounds;"
    "INSERT INTO totals (player, game, played, won, winning_attempts, hints)"
    "  SELECT * FROM old_totals;"
    "INSERT INTO results (player, game, number, level, won, attempts, hints, ease, ended_at)"
    "  SELECT * FROM old_results;"
    "INSERT INTO words (player, word_key, word, clue, picture, misses, step, due, last_round,"
    "  seen_at, list) SELECT *, coalesce ((SELECT ended_at FROM old_results"
    "    WHERE player = met.player AND game = 'hangman' AND number = met.last_round), 0),"
    "  (SELECT list FROM old_decks WHERE player = met.player"
    "    AND instr (char (10) || drawn, char (10) || met.word || char (10)))"
    "  FROM old_words AS met;"
    "INSERT INTO decks SELECT * FROM old_decks;";

const AdiTable *
adi_migration_get_tables (gint64 version)
{
  if (version == 1)
    return version_1;
  return version == ADI_PROGRESS_VERSION ? adi_schema_tables : NULL;
}

void
adi_migration_run (AdiDatabase *database)
{
  g_autoptr (GString) renames = g_string_new ("DROP INDEX IF EXISTS matches_by_owner;");
  g_autoptr (GString) drops = g_string_new (NULL);

  for (const AdiTable *table = version_1; table->name != NULL; table++) {
    g_string_append_printf (renames, "ALTER TABLE %s RENAME TO old_%s;", table->name, table->name);
    g_string_append_printf (drops, "DROP TABLE old_%s;", table->name);
  }
  adi_database_run_script (database, renames->str);
  adi_schema_create (database);
  adi_database_run_script (database, from_version_1);
  adi_database_run_script (database, drops->str);
}
