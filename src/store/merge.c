#include "merge.h"

#include "letters.h"
#include "player.h"
#include "schema.h"

#include <sqlite3.h>

#define RECOUNT(filter)                                                                            \
  "INSERT OR REPLACE INTO totals SELECT player, game, count (*), sum (won),"                       \
  " sum (won * attempts), sum (hints), sum (stars) FROM results " filter " GROUP BY player, game"  \
  " HAVING count (*) > coalesce ((SELECT played FROM totals"                                       \
  " WHERE player = results.player AND game = results.game), 0)"

/* Room for a space and a number after a name that is taken. */
#define SUFFIX_CHARS 5

void
adi_merge_recount (AdiDatabase *database)
{
  adi_database_run (database, RECOUNT (""), "");
}

/* The statement that merges one row into @table, with each id changed to the one that it has
 * here. Those of groups are in the table "our_groups". */
static char *
format_insert (AdiDatabase *database, const AdiTable *table)
{
  g_autoptr (AdiRows) values = adi_database_query (
      database,
      "SELECT group_concat (replace (CASE"
      " WHEN name IN ('player', 'owner')"
      " THEN 'coalesce ((SELECT player FROM aliases WHERE id = ?), ?)'"
      " WHEN name = 'group_id' THEN '(SELECT ours FROM our_groups WHERE theirs = ?)'"
      " ELSE '?' END, '?', '?' || (cid + 1))) FROM pragma_table_info (?)",
      "s", table->name);

  adi_rows_next (values);
  return g_strdup_printf ("INSERT INTO %s VALUES (%s) ON CONFLICT DO %s", table->name,
                          adi_rows_get_text (values, 0) ?: "", table->on_conflict);
}

static void
merge_rows (AdiDatabase *ours, AdiDatabase *theirs, const AdiTable *table, const char *filter)
{
  g_autofree char *insert = format_insert (ours, table);
  g_autofree char *select = g_strdup_printf ("SELECT * FROM %s %s", table->name, filter);

  adi_database_copy_rows (ours, insert, theirs, select, FALSE);
}

static gboolean
has_id (AdiDatabase *theirs, gint64 id)
{
  return adi_database_get_number (
      theirs, "SELECT 1 FROM players WHERE id = ?1 UNION ALL SELECT 1 FROM groups WHERE id = ?1",
      "x", id);
}

static gint64
find_group (AdiDatabase *ours, AdiDatabase *theirs, const char *name, gboolean archived)
{
  g_autofree char *key = adi_players_make_key (name);
  g_autoptr (AdiRows) groups = adi_database_query (
      ours, "SELECT id, name FROM groups WHERE archived = ? AND id != 0", "i", archived);

  while (adi_rows_next (groups)) {
    g_autofree char *other = adi_players_make_key (adi_rows_get_text (groups, 1) ?: "");

    if (g_strcmp0 (key, other) == 0 && !has_id (theirs, adi_rows_get_number (groups, 0)))
      return adi_rows_get_number (groups, 0);
  }
  return ADI_NO_GROUP;
}

static void
merge_groups (AdiDatabase *ours, AdiDatabase *theirs)
{
  g_autoptr (AdiRows) groups =
      adi_database_query (theirs, "SELECT id, name, archived, changed_at FROM groups", "");

  adi_database_run_script (
      ours, "CREATE TEMP TABLE IF NOT EXISTS our_groups (theirs INTEGER PRIMARY KEY, ours INTEGER);"
            "DELETE FROM our_groups");
  while (adi_rows_next (groups)) {
    gint64 id = adi_rows_get_number (groups, 0);
    const char *name = adi_rows_get_text (groups, 1) ?: "?";
    gboolean archived = adi_rows_get_number (groups, 2) != 0;
    gint64 twin = has_id (ours, id) ? ADI_NO_GROUP : find_group (ours, theirs, name, archived);

    if (twin == ADI_NO_GROUP)
      adi_database_run (ours,
                        "INSERT INTO groups VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
                        " SET name = ?2, archived = ?3, changed_at = ?4 WHERE ?4 > changed_at",
                        "xsix", id, name, archived, adi_rows_get_number (groups, 3));
    adi_database_run (ours, "INSERT INTO our_groups VALUES (?, ?)", "xx", id, twin ?: id);
  }
}

/* The player here who has one of the ids that their player @id has had, or ADI_GUEST. */
static gint64
find_by_id (AdiDatabase *ours, AdiDatabase *theirs, gint64 id)
{
  g_autoptr (AdiRows) ids = adi_database_query (
      theirs, "SELECT ?1 UNION ALL SELECT id FROM aliases WHERE player = ?1", "x", id);
  gint64 found = ADI_GUEST;

  while (found == ADI_GUEST && adi_rows_next (ids))
    found = adi_players_resolve (ours, adi_rows_get_number (ids, 0));
  return found;
}

/* A namesake is another child if their store has both, or if the full names differ. */
static gint64
find_by_name (AdiDatabase *ours, AdiDatabase *theirs, const AdiPlayer *player)
{
  g_autofree char *key = adi_players_make_key (player->name);
  gint64 found =
      adi_database_get_number (ours,
                               "SELECT id FROM players WHERE group_id = ?1 AND name_key = ?2"
                               " AND (full_name = '' OR ?3 = '' OR full_name = ?3 COLLATE NOCASE)",
                               "xss", player->group, key, player->full_name);

  return adi_players_resolve (theirs, found) == ADI_GUEST ? found : ADI_GUEST;
}

static void
add_player (AdiDatabase *ours, const AdiPlayer *player)
{
  g_autofree char *stem = g_utf8_substring (
      player->name, 0, MIN (g_utf8_strlen (player->name, -1), ADI_MAX_NAME_CHARS - SUFFIX_CHARS));

  for (guint n = 1; n <= 2 * ADI_MAX_STORED_PLAYERS; n++) {
    g_autofree char *name = n == 1 ? g_strdup (player->name) : g_strdup_printf ("%s %u", stem, n);
    g_autofree char *key = adi_players_make_key (name);

    if (!adi_database_get_number (ours, "SELECT 1 FROM players WHERE group_id = ? AND name_key = ?",
                                  "xs", player->group, key)) {
      adi_database_run (ours,
                        "INSERT INTO players (id, name, name_key, avatar, seen_at, group_id)"
                        " VALUES (?, ?, ?, ?, 0, ?)",
                        "xssix", player->id, name, key, player->avatar, player->group);
      return;
    }
  }
}

/* What is known here stays, and theirs fills the gaps. */
static void
fill_in (AdiDatabase *ours, gint64 id, const AdiPlayer *other, gint64 seen_at)
{
  adi_database_run (ours,
                    "UPDATE players SET seen_at = max (seen_at, ?), age = iif (age = 0, ?, age),"
                    " full_name = iif (full_name = '', ?, full_name) WHERE id = ?",
                    "xisx", seen_at, other->age, other->full_name, id);
}

static void
add_alias (AdiDatabase *database, gint64 alias, gint64 player)
{
  adi_database_run (
      database,
      "INSERT OR IGNORE INTO aliases SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT id FROM players)", "xx",
      alias, player);
}

#define SELECT_PLAYERS "SELECT id, name, avatar, group_id, full_name, age, seen_at FROM players"

/* The strings last as long as the row. */
static AdiPlayer
peek_player (AdiRows *row)
{
  return (AdiPlayer){
    .id = adi_rows_get_number (row, 0),
    .name = (char *) (adi_rows_get_text (row, 1) ?: "?"),
    .avatar = adi_rows_get_number (row, 2),
    .group = adi_rows_get_number (row, 3),
    .full_name = (char *) (adi_rows_get_text (row, 4) ?: ""),
    .age = adi_rows_get_number (row, 5),
  };
}

static void
merge_players (AdiDatabase *ours, AdiDatabase *theirs)
{
  g_autoptr (AdiRows) players = adi_database_query (theirs, SELECT_PLAYERS " WHERE id > 0", "");
  g_autoptr (AdiRows) aliases = adi_database_query (theirs, "SELECT id, player FROM aliases", "");

  while (adi_rows_next (players)) {
    AdiPlayer player = peek_player (players);
    gint64 id;

    player.group = adi_database_get_number (ours, "SELECT ours FROM our_groups WHERE theirs = ?",
                                            "x", player.group);
    id = find_by_id (ours, theirs, player.id) ?: find_by_name (ours, theirs, &player);
    if (id == ADI_GUEST) {
      add_player (ours, &player);
      id = player.id;
    }
    add_alias (ours, player.id, id);
    fill_in (ours, id, &player, adi_rows_get_number (players, 6));
    adi_database_run (ours,
                      "UPDATE OR IGNORE players SET group_id = ? WHERE id = ? AND group_id = 0",
                      "xx", player.group, id);
  }
  while (adi_rows_next (aliases))
    add_alias (ours, adi_rows_get_number (aliases, 0),
               adi_players_resolve (ours, adi_rows_get_number (aliases, 1)));
}

void
adi_merge_stores (AdiDatabase *ours, AdiDatabase *theirs)
{
  adi_database_take_failure (theirs);
  merge_groups (ours, theirs);
  merge_players (ours, theirs);
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++)
    if (table->on_conflict != NULL)
      merge_rows (ours, theirs, table, "");
  adi_merge_recount (ours);
  /* A match that is open in one store may have been finished in the other. */
  adi_database_run (ours,
                    "DELETE FROM matches WHERE class IS NULL AND EXISTS (SELECT * FROM results"
                    " WHERE player = owner AND game = matches.game AND match = matches.id"
                    " AND ended_at > saved_at)",
                    "");
  if (adi_database_take_failure (theirs) != SQLITE_OK)
    adi_database_fail (ours, SQLITE_ABORT);
}

static gboolean
is_keyed_by_player (AdiDatabase *database, const AdiTable *table)
{
  return adi_database_get_number (
      database, "SELECT 1 FROM pragma_table_info (?) WHERE pk = 1 AND name = 'player'", "s",
      table->name);
}

static gboolean
fill_in_from (AdiDatabase *database, gint64 duplicate, gint64 kept)
{
  g_autoptr (AdiRows) row =
      adi_database_query (database, SELECT_PLAYERS " WHERE id = ? AND id > 0", "x", duplicate);
  AdiPlayer other;

  if (!adi_rows_next (row))
    return FALSE;
  other = peek_player (row);
  fill_in (database, kept, &other, adi_rows_get_number (row, 6));
  return TRUE;
}

void
adi_merge_players (AdiDatabase *database, gint64 duplicate, gint64 kept)
{
  static const char *const handovers[] = {
    "INSERT INTO aliases VALUES (?1, ?2)",
    "UPDATE aliases SET player = ?2 WHERE player = ?1",
    "UPDATE matches SET owner = ?2 WHERE owner = ?1",
    "UPDATE seats SET player = ?2 WHERE player = ?1",
    "UPDATE tasks SET player = ?2 WHERE player = ?1",
  };
  g_autofree char *filter = g_strdup_printf ("WHERE player = %" G_GINT64_FORMAT, duplicate);

  if (duplicate == kept || !fill_in_from (database, duplicate, kept))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (handovers); i++)
    adi_database_run (database, handovers[i], "xx", duplicate, kept);
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++)
    if (is_keyed_by_player (database, table))
      merge_rows (database, database, table, filter);
  adi_database_run (database, "DELETE FROM players WHERE id = ?", "x", duplicate);
  adi_database_run (database, RECOUNT ("WHERE player = ?"), "x", kept);
}
