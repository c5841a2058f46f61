#include "merge.h"

#include "deletions.h"
#include "letters.h"
#include "schema.h"

#include <sqlite3.h>

#define RECOUNT(filter)                                                                            \
  "INSERT OR REPLACE INTO totals SELECT player, game, count (*), sum (won),"                       \
  " sum (won * attempts), sum (hints), sum (stars) FROM results " filter " GROUP BY player, game"  \
  " HAVING count (*) >= coalesce ((SELECT played FROM totals"                                      \
  " WHERE player = results.player AND game = results.game), 0)"

/* Groups and players may have had several ids. Each statement takes ids, but for the last two. */
typedef struct {
  const char *table;
  const char *owner; /* What other tables call its id. */
  const char *resolve;
  const char *list_ids;
  const char *list_aliases;
  const char *add_alias;
  const char *was_deleted;
  const char *remove;
  const char *handovers[5];
  const char *describe;   /* Each one's id, and six values, */
  const char *find_twins; /* which may prove that one with another id is the same. */
} Kind;

#define KIND(name, aliases, column)                                                                \
  .table = (name), .owner = (column),                                                              \
  .resolve = "SELECT id FROM " name " WHERE id = ?1 UNION ALL SELECT " column " FROM " aliases     \
             " WHERE id = ?1",                                                                     \
  .list_ids = "SELECT ?1 UNION ALL SELECT id FROM " aliases " WHERE " column " = ?1"               \
              " AND NOT id " ADI_IS_FROM_A_NAME,                                                   \
  .list_aliases = "SELECT id, " column ", id " ADI_IS_FROM_A_NAME " FROM " aliases,                \
  .add_alias = "INSERT OR IGNORE INTO " aliases " SELECT ?1, ?2 WHERE ?1 != 0",                    \
  .was_deleted = "SELECT 1 FROM deletions WHERE kind = '" name "' AND id = ?",                     \
  .remove = "DELETE FROM " name " WHERE id = ?"

static const Kind groups = {
  KIND ("groups", "group_aliases", "group_id"),
  .handovers = { "UPDATE group_aliases SET group_id = ?2 WHERE group_id = ?1",
                 "UPDATE players SET group_id = ?2 WHERE group_id = ?1",
                 "UPDATE tasks SET group_id = ?2 WHERE group_id = ?1" },
  .describe = "SELECT id, name, 0, 0, 0, 0, 0 FROM groups WHERE id != 0 AND NOT archived",
  .find_twins = "SELECT id FROM groups WHERE id != 0 AND NOT archived AND name = ?1 COLLATE NOCASE"
                " AND ?6 = 0",
};

/* A nickname proves nothing. A full name in the same group does, and so does a round in common. */
static const Kind players = {
  KIND ("players", "aliases", "player"),
  .handovers = { "UPDATE aliases SET player = ?2 WHERE player = ?1",
                 "UPDATE matches SET owner = ?2 WHERE owner = ?1",
                 "UPDATE seats SET player = ?2 WHERE player = ?1",
                 "UPDATE tasks SET player = ?2 WHERE player = ?1" },
  .describe =
      "SELECT id, coalesce (wanted_name, name) AS called,"
      " iif (full_name LIKE '% %' AND full_name != coalesce (wanted_name, name), full_name, NULL),"
      " game, group_id, min (number), ended_at"
      " FROM players LEFT JOIN results ON player = id WHERE id != 0 GROUP BY id",
  .find_twins =
      "SELECT id FROM players WHERE id != 0 AND (full_name = ?2 COLLATE NOCASE"
      " AND group_id = coalesce ((SELECT group_id FROM group_aliases WHERE id = ?4), ?4)"
      " OR coalesce (wanted_name, name) = ?1 COLLATE NOCASE AND EXISTS (SELECT * FROM results"
      " WHERE player = id AND game = ?3 AND number = ?5 AND ended_at = ?6))",
};

void
adi_merge_recount (AdiDatabase *database)
{
  adi_database_run (database, RECOUNT (""), "");
}

/* One that was never deleted keeps the name, then one that the teacher named, then the lowest id.
 */
#define BY_RIGHT(table, aliases, owner)                                                            \
  " ORDER BY (SELECT changes FROM deletions WHERE kind = '" table "' AND id = it.id),"             \
  " changes DESC, min (id, coalesce ((SELECT min (id) FROM " aliases " WHERE " owner               \
  " = it.id), id))"

typedef struct {
  gint64 id;
  gint64 scope;
  char *name;
  gboolean is_settled;
} Claim;

typedef void (*GrantFunc) (AdiDatabase *store, const Claim *claim, const char *name);

char *
adi_merge_number_name (const char *name, guint number, guint max_chars)
{
  g_autofree char *tail = number > 1 ? g_strdup_printf (" %u", number) : g_strdup ("");
  g_autofree char *head = g_utf8_substring (
      name, 0, MIN (g_utf8_strlen (name, -1), (glong) max_chars - g_utf8_strlen (tail, -1)));

  return g_strconcat (g_strchomp (head), tail, NULL);
}

/* Lets players share a name, until settle_namesakes() in the same transaction. */
static void
allow_namesakes (AdiDatabase *store)
{
  adi_database_run (store, "UPDATE players SET name_key = hex (randomblob (16)) WHERE id != 0", "");
}

static char *
make_key (const char *name)
{
  return adi_schema_make_key (name) ?: g_strdup (name);
}

static void
grant_player (AdiDatabase *store, const Claim *claim, const char *name)
{
  g_autofree char *key = make_key (name);
  g_autofree char *wanted_key = make_key (claim->name);

  adi_database_run (store,
                    "UPDATE players SET name = ?1, name_key = ?2, wanted_name = nullif (?3, ?1),"
                    " wanted_key = nullif (?4, ?2) WHERE id = ?5",
                    "ssssx", name, key, claim->name, wanted_key, claim->id);
}

static void
grant_group (AdiDatabase *store, const Claim *claim, const char *name)
{
  adi_database_run (
      store, "UPDATE groups SET name = ?1, changes = changes + 1 WHERE id = ?2 AND name != ?1",
      "sx", name, claim->id);
}

static void
clear_claim (gpointer claim)
{
  g_free (((Claim *) claim)->name);
}

/* Every name is offered as it stands before any gets a number, so "Mateo 2" stays whose it was. */
static void
settle (AdiDatabase *store, const char *select, guint max_chars, GrantFunc grant)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  AdiRows *rows = adi_database_query (store, select, "");

  g_array_set_clear_func (claims, clear_claim);
  while (adi_rows_next (rows)) {
    Claim claim = { adi_rows_get_number (rows, 0), adi_rows_get_number (rows, 1),
                    g_strdup (adi_rows_get_text (rows, 2) ?: "?"), FALSE };

    g_array_append_val (claims, claim);
  }
  adi_rows_close (rows);
  for (guint number = 1; g_hash_table_size (taken) < claims->len; number++)
    for (guint i = 0; i < claims->len; i++) {
      Claim *claim = &g_array_index (claims, Claim, i);
      g_autofree char *name = NULL;
      g_autofree char *key = NULL;

      if (claim->is_settled)
        continue;
      name = adi_merge_number_name (claim->name, number, max_chars);
      key = make_key (name);
      claim->is_settled =
          g_hash_table_add (taken, g_strdup_printf ("%" G_GINT64_FORMAT " %s", claim->scope, key));
      if (claim->is_settled)
        grant (store, claim, name);
    }
}

/* Numbers the players, and the groups in use, that share a name. Who keeps it does not depend on
 * the order in which they came. */
static void
settle_namesakes (AdiDatabase *store)
{
  settle (
      store,
      "SELECT id, group_id, coalesce (wanted_name, name) FROM players it WHERE id != 0" BY_RIGHT (
          "players", "aliases", "player"),
      ADI_MAX_NAME_CHARS, grant_player);
  settle (store,
          "SELECT id, 0, name FROM groups it WHERE id != 0 AND NOT archived" BY_RIGHT (
              "groups", "group_aliases", "group_id"),
          ADI_MAX_GROUP_NAME_CHARS, grant_group);
}

/* The statement that merges one row into @table, with each id changed to the one that it has here.
 */
static char *
format_insert (AdiDatabase *database, const AdiTable *table)
{
  g_autoptr (AdiRows) values =
      adi_database_query (database,
                          "SELECT group_concat (replace (CASE"
                          " WHEN name IN ('player', 'owner') OR name = 'id' AND ?1 = 'players'"
                          " THEN 'coalesce ((SELECT player FROM aliases WHERE id = ?), ?)'"
                          " WHEN name = 'group_id' OR name = 'id' AND ?1 = 'groups'"
                          " THEN 'coalesce ((SELECT group_id FROM group_aliases WHERE id = ?), ?)'"
                          " WHEN name = 'name_key' THEN 'hex (randomblob (16))'"
                          " ELSE '?' END, '?', '?' || (cid + 1))) FROM pragma_table_info (?1)",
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

/* Makes two of one store into one, by the same rules as if they came from two. */
static void
join (AdiDatabase *store, const Kind *kind, gint64 duplicate, gint64 kept)
{
  adi_database_run (store, kind->add_alias, "xx", duplicate, kept);
  for (const char *const *handover = kind->handovers; *handover != NULL; handover++)
    adi_database_run (store, *handover, "xx", duplicate, kept);
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++) {
    gboolean is_its_own = g_str_equal (table->name, kind->table);
    g_autofree char *filter = g_strdup_printf ("WHERE %s = %" G_GINT64_FORMAT,
                                               is_its_own ? "id" : kind->owner, duplicate);

    if (is_its_own || adi_database_get_number (
                          store, "SELECT 1 FROM pragma_table_info (?) WHERE pk = 1 AND name = ?",
                          "ss", table->name, kind->owner))
      merge_rows (store, store, table, filter);
  }
  adi_database_run (store, kind->remove, "x", duplicate);
}

/* Whether @other has never met, under any of its ids, what @home calls @id. */
static gboolean
is_stranger (AdiDatabase *home, AdiDatabase *other, const Kind *kind, gint64 id)
{
  g_autoptr (AdiRows) ids = adi_database_query (home, kind->list_ids, "x", id);

  while (adi_rows_next (ids)) {
    gint64 each = adi_rows_get_number (ids, 0);

    if (adi_database_get_number (other, kind->resolve, "x", each) != 0 ||
        adi_database_get_number (other, kind->was_deleted, "x", each) ||
        adi_database_get_number (home, kind->was_deleted, "x", each))
      return FALSE;
  }
  return TRUE;
}

static gint64
find_twin (AdiDatabase *ours, AdiDatabase *theirs, const Kind *kind, AdiRows *row)
{
  g_autoptr (AdiRows) twins = adi_database_query (
      ours, kind->find_twins, "sssxxx", adi_rows_get_text (row, 1), adi_rows_get_text (row, 2),
      adi_rows_get_text (row, 3), adi_rows_get_number (row, 4), adi_rows_get_number (row, 5),
      adi_rows_get_number (row, 6));

  while (adi_rows_next (twins))
    if (is_stranger (ours, theirs, kind, adi_rows_get_number (twins, 0)))
      return adi_rows_get_number (twins, 0);
  return 0;
}

/* Finds those that were typed in on both computers. */
static void
link_twins (AdiDatabase *ours, AdiDatabase *theirs, const Kind *kind)
{
  g_autoptr (AdiRows) rows = adi_database_query (theirs, kind->describe, "");

  while (adi_rows_next (rows)) {
    gint64 id = adi_rows_get_number (rows, 0);
    gint64 twin = is_stranger (theirs, ours, kind, id) ? find_twin (ours, theirs, kind, rows) : 0;

    if (twin != 0)
      adi_database_run (ours, kind->add_alias, "xx", id, twin);
  }
}

/* What was joined there is joined here, under the id that it had here. */
static void
merge_aliases (AdiDatabase *ours, AdiDatabase *theirs, const Kind *kind)
{
  g_autoptr (AdiRows) rows = adi_database_query (theirs, kind->list_aliases, "");

  while (adi_rows_next (rows)) {
    gint64 alias = adi_rows_get_number (rows, 0);
    gint64 kept = adi_database_get_number (ours, kind->resolve, "x", alias);
    gint64 owner =
        adi_database_get_number (ours, kind->resolve, "x", adi_rows_get_number (rows, 1));

    if (kept == 0)
      adi_database_run (ours, kind->add_alias, "xx", alias, owner);
    else if (owner != 0 && owner != kept && !adi_rows_get_number (rows, 2))
      join (ours, kind, owner, kept);
  }
}

/* Adds every row, deleted or not. */
static void
unite (AdiDatabase *ours, AdiDatabase *theirs)
{
  link_twins (ours, theirs, &groups);
  link_twins (ours, theirs, &players);
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++)
    if (table->on_conflict != NULL)
      merge_rows (ours, theirs, table, "");
  merge_aliases (ours, theirs, &groups);
  merge_aliases (ours, theirs, &players);
  if (adi_database_take_failure (theirs) != SQLITE_OK)
    adi_database_fail (ours, SQLITE_ABORT);
}

#define NEXT_PART                                                                                  \
  "SELECT min (rowid) FROM wastebasket w WHERE rowid > ? AND kind != 'lists' AND contents NOT "    \
  "NULL"

/* A part that was put back, or some of which is in the tables and would be swept over it. */
static const char next_needed_part[] = NEXT_PART
    " AND (NOT EXISTS (SELECT * FROM deletions WHERE kind = w.kind AND id = w.id AND changes % 2)"
    " OR kind = 'players' AND id IN (SELECT id FROM players)"
    " OR kind = 'groups' AND id IN (SELECT id FROM groups))";

/* Adds the parts that @next picks in the wastebasket of @from, and says whether there were any. */
static gboolean
unpack (AdiDatabase *ours, AdiDatabase *from, const char *next)
{
  gboolean any = FALSE;

  for (gint64 rowid = 0; (rowid = adi_database_get_number (from, next, "x", rowid)) != 0;) {
    g_autoptr (AdiDatabase) part = adi_deletions_load_part (from, rowid);

    if (part == NULL)
      continue;
    unite (ours, part);
    if (from == ours)
      any |= adi_database_run (ours, "UPDATE wastebasket SET contents = NULL WHERE rowid = ?", "x",
                               rowid);
  }
  return any;
}

static void
tidy (AdiDatabase *store)
{
  /* A pupil's own tasks go where they go. A match that was open may have been finished. */
  adi_database_run_script (
      store, "UPDATE tasks SET group_id = (SELECT group_id FROM players WHERE id = player)"
             " WHERE player NOT NULL;"
             "DELETE FROM matches WHERE class IS NULL AND EXISTS (SELECT * FROM results"
             " WHERE player = owner AND game = matches.game AND match = matches.id)");
  adi_deletions_sweep (store);
  settle_namesakes (store);
}

/* Both wastebaskets are tipped out, so that what is deleted merges like all the rest. */
void
adi_merge_stores (AdiDatabase *ours, AdiDatabase *theirs)
{
  adi_database_take_failure (theirs);
  allow_namesakes (ours);
  unpack (ours, ours, NEXT_PART);
  unite (ours, theirs);
  unpack (ours, theirs, NEXT_PART);
  adi_database_copy_rows (
      ours, "INSERT OR IGNORE INTO wastebasket VALUES ('lists', ?, ?, '', " ADI_TODAY ", ?)",
      theirs, "SELECT id, name, contents FROM wastebasket WHERE kind = 'lists'", FALSE);
  adi_database_copy_rows (ours,
                          "UPDATE tasks SET closed_at = ?2, changes = ?3"
                          " WHERE id = ?1 AND (?3, TRUE) > (changes, closed_at NOT NULL)",
                          theirs, "SELECT * FROM closings", FALSE);
  adi_merge_recount (ours);
  tidy (ours);
}

void
adi_merge_put_back (AdiDatabase *store, const char *kind, const char *id)
{
  allow_namesakes (store);
  adi_deletions_set (store, kind, id, FALSE);
  while (unpack (store, store, next_needed_part))
    continue;
  adi_database_run (
      store,
      "WITH needs (kind, id) AS (SELECT 'groups', group_id FROM players WHERE ?1 = 'players' AND "
      "id = ?2"
      " UNION SELECT 'groups', group_id FROM tasks WHERE ?1 = 'tasks' AND id = ?2"
      " UNION SELECT 'players', player FROM tasks WHERE ?1 = 'tasks' AND id = ?2)"
      " UPDATE deletions SET changes = changes + 1 WHERE changes % 2 AND (kind, id) IN needs",
      "ss", kind, id);
  tidy (store);
}

/* With a higher count, what is known of the one who stays holds, here and in later merges. */
#define OUTDO(counter, is_known)                                                                   \
  counter " = iif (" is_known ", max (kept." counter ", other." counter ") + 1, 0)"

void
adi_merge_players (AdiDatabase *database, gint64 duplicate, gint64 kept)
{
  /* clang-format off */
  /* A roster of given names makes full names that say no more than the nickname. */
  static const char prefer_kept[] =
    "UPDATE players AS kept SET " OUTDO ("changes", "TRUE") ","
    " full_name = iif (kept.full_name IN ('', kept.name), other.full_name, kept.full_name), "
    OUTDO ("full_name_changes", "kept.full_name || other.full_name != ''") ", "
    OUTDO ("age_changes", "kept.age != 0") ", " OUTDO ("secret_changes", "kept.secret != ''")
    " FROM players other WHERE other.id = ?1 AND kept.id = ?2 AND ?1 != ?2 AND ?1 > 0";
  /* clang-format on */

  if (!adi_database_run (database, prefer_kept, "xx", duplicate, kept))
    return;
  allow_namesakes (database);
  join (database, &players, duplicate, kept);
  adi_database_run (database, RECOUNT ("WHERE player = ?"), "x", kept);
  adi_deletions_spread (database);
  settle_namesakes (database);
}
