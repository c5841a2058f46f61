#include "schema.h"

#include <sqlite3.h>

/* clang-format off */
/* Matches and results get no mode. That of a match is inferred when it is resumed. */
static const char from_version_1[] =
  "UPDATE words SET seen_at = coalesce ((SELECT ended_at FROM results"
  "   WHERE player = words.player AND game = 'hangman' AND number = words.last_round), 0),"
  " list = (SELECT list FROM decks WHERE player = words.player"
  "   AND instr (char (10) || drawn, char (10) || words.word || char (10)))";

/* An old fact's id comes from its time, so the same past gives the same facts on any computer. So
 * does its turn, which is below zero and thus before every new one. */
#define ADD_FACTS(kind, number)                                                                    \
  "INSERT OR IGNORE INTO facts (player, subject, id, turn, kind, game, task, match, word, text,"   \
  " language, clued, at) SELECT player, casefold (word), at << 3 | " #number ","                   \
  " (at << 3 | " #number ") - (1 << 62), " kind ", game, task, match, word, text, language,"       \
  " clued, at FROM "
#define HAS_CLUE(row) "coalesce (" row ".clue, '') || coalesce (" row ".picture, '') != ''"

static const char from_version_2[] =
  "UPDATE tasks SET changes = closed_at IS NOT NULL;"

  ADD_FACTS ("'wrote'", 0)
  "(SELECT m.player, m.word, 'hangman' AS game, task, coalesce (match, 0) AS match,"
  "  written AS text, m.language, written_at AS at, coalesce ("
  "   (SELECT " HAS_CLUE ("i") " FROM old_task_items i WHERE i.task = m.task AND item = m.word),"
  "   (SELECT " HAS_CLUE ("w") " FROM old_words w"
  "    WHERE w.player = m.player AND word_key = casefold (m.word)), 1) AS clued"
  " FROM old_misspellings m);"

  "CREATE TEMP VIEW written_right AS SELECT player, word, 'hangman' AS game, 0 AS task,"
  " -written_right_at AS match, word AS text, language, 1 AS clued, written_right_at AS at"
  " FROM old_words WHERE written_right_at IS NOT NULL;"
  ADD_FACTS ("'wrote'", 1) "written_right;"
  ADD_FACTS ("'won'", 2) "written_right;"

  /* An item's row does not say whether a word that was not right was found after all, or with
   * hints. The result that was recorded an instant before it does. */
  "CREATE TEMP VIEW items_done AS SELECT t.player, item AS word, i.game, t.task,"
  " coalesce (r.match, 0) AS match, NULL AS text, k.language, 1 AS clued, t.ended_at AS at,"
  " t.won OR r.won AS won, r.hints"
  " FROM old_task_results t JOIN old_task_items i USING (task, place)"
  " JOIN old_tasks k ON k.id = t.task"
  " LEFT JOIN old_results r ON k.kind != 'path' AND r.player = t.player AND r.game = i.game"
  "  AND r.ended_at = (SELECT max (ended_at) FROM old_results WHERE player = t.player"
  "   AND game = i.game AND ended_at BETWEEN t.ended_at - 5000000 AND t.ended_at)"
  "  AND (t.won OR t.mistakes > 0 OR (k.kind = 'write' AND r.hints > 0 AND r.attempts = 1))"
  "  AND NOT EXISTS (SELECT * FROM old_task_results WHERE player = t.player"
  "   AND ended_at >= r.ended_at AND ended_at < t.ended_at);"
  ADD_FACTS ("'hint'", 3) "items_done WHERE hints > 0;"
  ADD_FACTS ("iif (won, 'won', 'lost')", 4) "items_done;"
  "UPDATE facts SET word = NULL WHERE task IN (SELECT id FROM tasks WHERE kind = 'path');"

  /* The moves of a task's word that is still open, but for its misspellings. */
  "WITH RECURSIVE lines (match, number, move, rest) AS ("
  " SELECT id, 0, '', moves FROM old_matches WHERE task != 0"
  "  AND id NOT IN (SELECT match FROM old_results WHERE match IS NOT NULL)"
  " UNION ALL SELECT match, number + 1, substr (rest, 3, instr (rest, char (10)) - 3),"
  "  substr (rest, instr (rest, char (10)) + 1) FROM lines WHERE instr (rest, char (10)) > 3)"
  ADD_FACTS ("kind", 5)
  "(SELECT s.player, secret AS word, game, task, match, m.language, " HAS_CLUE ("r") " AS clued,"
  "  iif (move LIKE 'guess %', substr (move, 7), move) AS text, saved_at - 1000 + number AS at,"
  "  CASE WHEN move LIKE 'guess %' THEN iif (mode = 'write', 'wrote', 'guessed')"
  "   WHEN move = 'clue' THEN 'reminded' ELSE 'hint' END AS kind"
  " FROM lines JOIN old_matches m ON m.id = match JOIN old_rounds r USING (match)"
  " JOIN old_seats s USING (match) WHERE number > 0 AND move != 'give-up') AS played"
  " WHERE NOT EXISTS (SELECT * FROM old_misspellings"
  "  WHERE player = played.player AND match = played.match AND written = text);"

  "CREATE TEMP VIEW stops AS SELECT *, CASE"
  " WHEN stop IN ('bulls', 'cows', 'reply', 'marked', 'none-in', 'all-in', 'no-bulls',"
  "  'one-change', 'could-be', 'leftovers', 'padlock-3', 'padlock-4', 'daily') THEN 'bulls'"
  " WHEN stop IN ('bigger', 'doors', 'between', 'wasted', 'middle', 'find-15', 'middle-100',"
  "  'find-100', 'enough', 'find-1000', 'race') THEN 'number' ELSE 'hangman' END AS game"
  " FROM old_path_ideas;"
  "INSERT OR IGNORE INTO facts (player, subject, id, turn, kind, game, text, at)"
  " SELECT player, stop, seen_at << 3 | 6, tried - (1 << 62), 'counted', game,"
  "  printf ('%d %d %d %d', tried, solved, step, best), seen_at FROM stops"
  " UNION ALL SELECT player, stop, mastered_at << 3 | 7, -1 - (1 << 62), 'mastered', game, NULL,"
  "  mastered_at FROM stops WHERE mastered_at IS NOT NULL"
  " UNION ALL SELECT player, stop, seen_at << 3, step - (1 << 62), 'solved', game, step, seen_at"
  "  FROM stops WHERE stop = 'daily';"

  "DROP VIEW written_right; DROP VIEW items_done; DROP VIEW stops";

static const char choose_pupils[] =
  "INSERT INTO task_pupils SELECT player, id, edition FROM tasks WHERE player NOT NULL;"
  "UPDATE tasks SET chosen = player NOT NULL;";

/* What the teacher has here counts as one change, so that an old backup does not take it back. */
static const char count_changes[] =
  "UPDATE groups SET changes = 1; UPDATE levels SET changes = 1;"
  "UPDATE players SET changes = 1, full_name_changes = full_name != '', age_changes = age != 0;";

/* A player's first round tells them from a namesake, and is the same in all their old backups. */
static const char draw_ids[] =
  "INSERT OR IGNORE INTO aliases SELECT id, (id << 20) + (coalesce ("
  " (SELECT min (ended_at) FROM results WHERE player = id), seen_at) & 0xfffff)"
  " FROM players WHERE id " ADI_IS_FROM_A_NAME ";"
  "UPDATE players SET id = (SELECT player FROM aliases WHERE id = players.id)"
  " WHERE id " ADI_IS_FROM_A_NAME;
/* clang-format on */

static void
casefold (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  g_autofree char *text =
      g_utf8_make_valid ((const char *) sqlite3_value_text (values[0]) ?: "", -1);

  sqlite3_result_text (context, g_utf8_casefold (text, -1), -1, g_free);
}

/* Copies the columns that @table has kept, if it is still there. */
static void
append_copy (GString *script, AdiDatabase *database, const char *table)
{
  g_autoptr (AdiRows) columns =
      adi_database_query (database,
                          "SELECT group_concat (name) FROM pragma_table_info (?1)"
                          " WHERE name IN (SELECT name FROM pragma_table_info ('old_' || ?1))",
                          "s", table);
  const char *names = adi_rows_next (columns) ? adi_rows_get_text (columns, 0) : NULL;

  if (names != NULL)
    g_string_append_printf (script, "INSERT OR REPLACE INTO %s (%s) SELECT %s FROM old_%s;", table,
                            names, names, table);
}

static void
give_own_ids (AdiDatabase *database)
{
  g_autoptr (AdiRows) updates = adi_database_query (
      database,
      "SELECT group_concat (printf ('UPDATE %s AS t SET %s = (SELECT player FROM aliases WHERE id "
      "= t.%s)"
      " WHERE %s " ADI_IS_FROM_A_NAME
      " AND %s IN (SELECT id FROM aliases)', s.name, \"from\", \"from\", \"from\", \"from\"), ';')"
      " FROM sqlite_schema s, pragma_foreign_key_list (s.name) WHERE \"table\" = 'players'",
      "");

  adi_database_run_script (database, draw_ids);
  if (adi_rows_next (updates))
    adi_database_run_script (database, adi_rows_get_text (updates, 0) ?: "");
}

void
adi_schema_migrate (AdiDatabase *database)
{
  gint64 version = adi_schema_get_version (database);
  const AdiTable *tables = adi_schema_get_tables (version);
  g_autoptr (GString) script =
      g_string_new ("DROP INDEX IF EXISTS matches_by_owner; DROP INDEX IF EXISTS matches_by_class;"
                    "DROP INDEX IF EXISTS tasks_by_group;");

  if (tables == NULL || version == ADI_PROGRESS_VERSION)
    return;
  sqlite3_create_function (database->handle, "casefold", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                           NULL, casefold, NULL, NULL);
  for (const AdiTable *table = tables; table->name != NULL; table++)
    g_string_append_printf (script, "ALTER TABLE %s RENAME TO old_%s;", table->name, table->name);
  adi_database_run_script (database, script->str);
  adi_schema_create (database);

  g_string_truncate (script, 0);
  for (const AdiTable *table = tables; table->name != NULL; table++)
    append_copy (script, database, table->name);
  g_string_append (script, choose_pupils);
  if (version < 3)
    g_string_append (script, version == 1 ? from_version_1 : from_version_2);
  for (const AdiTable *table = tables; table->name != NULL; table++)
    g_string_append_printf (script, ";DROP TABLE old_%s", table->name);
  adi_database_run_script (database, script->str);
  if (version < 3) {
    adi_database_run_script (database, count_changes);
    give_own_ids (database);
  }
}
