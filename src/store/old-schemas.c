#include "schema.h"

/* The tables of each released format, word for word: a file is recognised by them. */

#define PLAYER "player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"
#define MATCH "match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE"
#define TASK "task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE"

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

static const AdiTable version_2[] = {
  { "groups",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0,"
    " changed_at INTEGER NOT NULL DEFAULT 0)", NULL },
  { "players",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " seen_at INTEGER NOT NULL, group_id INTEGER NOT NULL DEFAULT 0 REFERENCES groups"
    " ON DELETE CASCADE, full_name TEXT NOT NULL DEFAULT '', age INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (group_id, name_key))", NULL },
  { "aliases",
    "(id INTEGER PRIMARY KEY, " PLAYER ")", NULL },
  { "levels",
    "(" PLAYER ", game TEXT NOT NULL, level TEXT NOT NULL, changed_at INTEGER NOT NULL,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID", NULL },
  { "tasks",
    "(id INTEGER PRIMARY KEY, group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,"
    " player INTEGER REFERENCES players ON DELETE CASCADE, kind TEXT NOT NULL, title TEXT NOT NULL,"
    " language TEXT NOT NULL, created_at INTEGER NOT NULL, closed_at INTEGER)", NULL },
  { "task_items",
    "(" TASK ", place INTEGER NOT NULL, game TEXT NOT NULL, item TEXT NOT NULL, clue TEXT,"
    " picture TEXT, PRIMARY KEY (task, place)) WITHOUT ROWID", NULL },
  { "task_results",
    "(" PLAYER ", " TASK ", place INTEGER NOT NULL, won INTEGER NOT NULL,"
    " mistakes INTEGER NOT NULL, ended_at INTEGER NOT NULL,"
    " PRIMARY KEY (player, task, place)) WITHOUT ROWID", NULL },
  { "classes",
    "(id INTEGER PRIMARY KEY, state TEXT NOT NULL, saved_at INTEGER NOT NULL)", NULL },
  { "class_pupils",
    "(class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id INTEGER NOT NULL,"
    " state TEXT NOT NULL, PRIMARY KEY (class, id)) WITHOUT ROWID", NULL },
  { "matches",
    "(id INTEGER PRIMARY KEY, owner INTEGER REFERENCES players ON DELETE CASCADE,"
    " game TEXT NOT NULL, level TEXT NOT NULL, first INTEGER NOT NULL, moves TEXT NOT NULL,"
    " saved_at INTEGER NOT NULL, mode TEXT, language TEXT, task INTEGER NOT NULL DEFAULT 0,"
    " contest_length INTEGER NOT NULL DEFAULT 0, contest_played INTEGER NOT NULL DEFAULT 0,"
    " class INTEGER REFERENCES classes ON DELETE CASCADE, class_key TEXT)", NULL },
  { "seats",
    "(" MATCH ", place INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,"
    " name TEXT, rival TEXT, score INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID", NULL },
  { "rounds",
    "(" MATCH ", place INTEGER NOT NULL, secret TEXT, clue TEXT, picture TEXT, list TEXT,"
    " length INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID", NULL },
  { "totals",
    "(" PLAYER ", game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,"
    " winning_attempts INTEGER NOT NULL, hints INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID", NULL },
  { "results",
    "(" PLAYER ", game TEXT NOT NULL, ended_at INTEGER NOT NULL, number INTEGER NOT NULL,"
    " level TEXT NOT NULL, won INTEGER NOT NULL, attempts INTEGER NOT NULL, hints INTEGER NOT NULL,"
    " ease INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0, mode TEXT,"
    " misspelt INTEGER NOT NULL DEFAULT 0, match INTEGER,"
    " PRIMARY KEY (player, game, ended_at, number)) WITHOUT ROWID", NULL },
  { "words",
    "(" PLAYER ", word_key TEXT NOT NULL, word TEXT NOT NULL, clue TEXT, picture TEXT,"
    " misses INTEGER NOT NULL, step INTEGER NOT NULL, due INTEGER, last_round INTEGER NOT NULL,"
    " list TEXT, language TEXT, seen_at INTEGER NOT NULL DEFAULT 0, written_right_at INTEGER,"
    " PRIMARY KEY (player, word_key)) WITHOUT ROWID", NULL },
  { "decks",
    "(" PLAYER ", list TEXT NOT NULL, drawn TEXT NOT NULL, reviewed INTEGER NOT NULL,"
    " PRIMARY KEY (player, list)) WITHOUT ROWID", NULL },
  { "misspellings",
    "(" PLAYER ", written_at INTEGER NOT NULL, word TEXT NOT NULL, written TEXT NOT NULL,"
    " rules TEXT NOT NULL, language TEXT, task INTEGER NOT NULL DEFAULT 0, match INTEGER,"
    " PRIMARY KEY (player, written_at, word)) WITHOUT ROWID", NULL },
  { "path_ideas",
    "(" PLAYER ", stop TEXT NOT NULL, tried INTEGER NOT NULL, solved INTEGER NOT NULL,"
    " step INTEGER NOT NULL, best INTEGER NOT NULL, mastered_at INTEGER, seen_at INTEGER NOT NULL,"
    " PRIMARY KEY (player, stop)) WITHOUT ROWID", NULL },
  { NULL, NULL, NULL },
};

static const AdiTable version_3[] = {
  { "groups",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0,"
    " changes INTEGER NOT NULL DEFAULT 0, borrowed INTEGER NOT NULL DEFAULT 0)", NULL },
  { "players",
    "(id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " seen_at INTEGER NOT NULL, group_id INTEGER NOT NULL DEFAULT 0 REFERENCES groups"
    " ON DELETE CASCADE, full_name TEXT NOT NULL DEFAULT '', age INTEGER NOT NULL DEFAULT 0,"
    " secret TEXT NOT NULL DEFAULT '', secret_changes INTEGER NOT NULL DEFAULT 0,"
    " changes INTEGER NOT NULL DEFAULT 0, full_name_changes INTEGER NOT NULL DEFAULT 0,"
    " age_changes INTEGER NOT NULL DEFAULT 0, wanted_name TEXT, wanted_key TEXT,"
    " UNIQUE (group_id, name_key))", NULL },
  { "aliases",
    "(id INTEGER PRIMARY KEY, " PLAYER ")", NULL },
  { "group_aliases",
    "(id INTEGER PRIMARY KEY, group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE)", NULL },
  { "deletions",
    "(kind TEXT NOT NULL, id INTEGER NOT NULL, changes INTEGER NOT NULL,"
    " PRIMARY KEY (kind, id)) WITHOUT ROWID", NULL },
  { "wastebasket",
    "(kind TEXT NOT NULL, id INTEGER NOT NULL, name TEXT NOT NULL, group_name TEXT NOT NULL,"
    " days TEXT NOT NULL, contents BLOB, PRIMARY KEY (kind, id))", NULL },
  { "closings",
    "(id INTEGER PRIMARY KEY, closed_at INTEGER NOT NULL, changes INTEGER NOT NULL)", NULL },
  { "levels",
    "(" PLAYER ", game TEXT NOT NULL, level TEXT NOT NULL, changes INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID", NULL },
  { "tasks",
    "(id INTEGER PRIMARY KEY, group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,"
    " player INTEGER REFERENCES players ON DELETE CASCADE, kind TEXT NOT NULL, title TEXT NOT NULL,"
    " language TEXT NOT NULL, created_at INTEGER NOT NULL, closed_at INTEGER, due_at INTEGER,"
    " changes INTEGER NOT NULL DEFAULT 0)", NULL },
  { "task_items",
    "(task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,"
    " place INTEGER NOT NULL, game TEXT NOT NULL, item TEXT NOT NULL, clue TEXT,"
    " picture TEXT, PRIMARY KEY (task, place)) WITHOUT ROWID", NULL },
  { "classes",
    "(id INTEGER PRIMARY KEY, state TEXT NOT NULL, saved_at INTEGER NOT NULL)", NULL },
  { "class_pupils",
    "(class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id INTEGER NOT NULL,"
    " state TEXT NOT NULL, PRIMARY KEY (class, id)) WITHOUT ROWID", NULL },
  { "matches",
    "(id INTEGER PRIMARY KEY, owner INTEGER REFERENCES players ON DELETE CASCADE,"
    " game TEXT NOT NULL, level TEXT NOT NULL, first INTEGER NOT NULL, moves TEXT NOT NULL,"
    " saved_at INTEGER NOT NULL, mode TEXT, language TEXT, task INTEGER NOT NULL DEFAULT 0,"
    " contest_length INTEGER NOT NULL DEFAULT 0, contest_played INTEGER NOT NULL DEFAULT 0,"
    " class INTEGER REFERENCES classes ON DELETE CASCADE, class_key TEXT)", NULL },
  { "seats",
    "(" MATCH ", place INTEGER NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,"
    " name TEXT, rival TEXT, score INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID", NULL },
  { "rounds",
    "(" MATCH ", place INTEGER NOT NULL, secret TEXT, clue TEXT, picture TEXT, list TEXT,"
    " length INTEGER NOT NULL, PRIMARY KEY (match, place)) WITHOUT ROWID", NULL },
  { "totals",
    "(" PLAYER ", game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,"
    " winning_attempts INTEGER NOT NULL, hints INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID", NULL },
  { "results",
    "(" PLAYER ", game TEXT NOT NULL, ended_at INTEGER NOT NULL, number INTEGER NOT NULL,"
    " level TEXT NOT NULL, won INTEGER NOT NULL, attempts INTEGER NOT NULL, hints INTEGER NOT NULL,"
    " ease INTEGER NOT NULL, stars INTEGER NOT NULL DEFAULT 0, mode TEXT,"
    " misspelt INTEGER NOT NULL DEFAULT 0, match INTEGER,"
    " PRIMARY KEY (player, game, number, ended_at)) WITHOUT ROWID", NULL },
  { "words",
    "(" PLAYER ", word_key TEXT NOT NULL, word TEXT NOT NULL, clue TEXT, picture TEXT,"
    " misses INTEGER NOT NULL, step INTEGER NOT NULL, due INTEGER, last_round INTEGER NOT NULL,"
    " list TEXT, language TEXT, seen_at INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, word_key)) WITHOUT ROWID", NULL },
  { "decks",
    "(" PLAYER ", list TEXT NOT NULL, drawn TEXT NOT NULL, reviewed INTEGER NOT NULL,"
    " PRIMARY KEY (player, list)) WITHOUT ROWID", NULL },
  { "facts",
    "(" PLAYER ", subject TEXT NOT NULL, id INTEGER NOT NULL, turn INTEGER NOT NULL,"
    " kind TEXT NOT NULL, game TEXT NOT NULL, task INTEGER NOT NULL DEFAULT 0,"
    " match INTEGER NOT NULL DEFAULT 0, word TEXT, text TEXT, language TEXT,"
    " clued INTEGER NOT NULL DEFAULT 1, batch INTEGER NOT NULL DEFAULT 0, at INTEGER NOT NULL,"
    " PRIMARY KEY (player, subject, id)) WITHOUT ROWID", NULL },
  { NULL, NULL, NULL },
};
/* clang-format on */

const AdiTable *
adi_schema_get_tables (gint64 version)
{
  const AdiTable *const versions[ADI_PROGRESS_VERSION] = { version_1, version_2, version_3,
                                                           adi_schema_tables };

  return version >= 1 && version <= ADI_PROGRESS_VERSION ? versions[version - 1] : NULL;
}
