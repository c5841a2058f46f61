#include "part.h"

#include "migration.h"

#include <sqlite3.h>

#define SELECT_PART                                                                                \
  "WITH root (what, id) AS (SELECT '%s', %" G_GINT64_FORMAT "),"                                   \
  " own AS (SELECT p.id FROM root, players p WHERE what = 'players' AND p.id = root.id"            \
  "  OR what = 'groups' AND p.group_id = root.id),"                                                \
  " own_tasks AS (SELECT t.id FROM root, tasks t WHERE t.player IN own"                            \
  "  OR what = 'tasks' AND t.id = root.id OR what = 'groups' AND t.group_id = root.id),"           \
  " own_matches AS (SELECT id FROM matches WHERE owner IN own),"                                   \
  " named AS (SELECT * FROM own UNION SELECT player FROM tasks WHERE id IN own_tasks"              \
  "  UNION SELECT player FROM seats WHERE match IN own_matches),"                                  \
  " named_groups AS (SELECT id FROM root WHERE what = 'groups'"                                    \
  "  UNION SELECT group_id FROM players WHERE id IN named"                                         \
  "  UNION SELECT group_id FROM tasks WHERE id IN own_tasks)"                                      \
  " SELECT * FROM %s WHERE %s"

/* Which rows of the table ?1 go, by its name or else by the start of its key. */
static const char select_filter[] =
    "SELECT CASE ?1 WHEN 'groups' THEN 'id IN named_groups' WHEN 'players' THEN 'id IN named'"
    " WHEN 'tasks' THEN 'id IN own_tasks' WHEN 'matches' THEN 'id IN own_matches'"
    " WHEN 'group_aliases' THEN 'group_id IN named_groups' WHEN 'aliases' THEN 'player IN own'"
    " ELSE CASE max (iif (pk = 1, name, '')) WHEN 'player' THEN 'player IN own'"
    " WHEN 'task' THEN 'task IN own_tasks' WHEN 'match' THEN 'match IN own_matches' ELSE '0' END"
    " END, group_concat ('?') FROM pragma_table_info (?1)";

/* What stays at home. The facts of the path have no word. */
static const char leave_the_past[] =
    "UPDATE players SET full_name = '', full_name_changes = 0;"
    "INSERT INTO closings SELECT id, closed_at, changes FROM tasks WHERE closed_at NOT NULL;"
    "DELETE FROM tasks WHERE closed_at NOT NULL;"
    "DELETE FROM facts WHERE word NOT NULL AND task NOT IN (SELECT id FROM tasks);"
    "DELETE FROM matches;"
    "DELETE FROM words WHERE due IS NULL;"
    "UPDATE groups SET borrowed = id != 0;";
static const char leave_old_rounds[] =
    "DELETE FROM results WHERE (player, game, number, ended_at) IN (SELECT player, game, number,"
    " ended_at FROM (SELECT *, row_number () OVER (PARTITION BY player, game"
    " ORDER BY number DESC, ended_at DESC) AS age FROM results) WHERE age > ?)";

AdiDatabase *
adi_part_extract (AdiDatabase *store, const char *table, gint64 id)
{
  AdiDatabase *part = adi_database_new ();

  adi_database_connect_to_memory (part);
  /* Each table takes a page at least, and most of them are empty. */
  adi_database_run_script (part, "PRAGMA page_size = 1024; BEGIN");
  adi_schema_create (part);
  for (const AdiTable *each = adi_schema_tables; each->name != NULL; each++) {
    g_autoptr (AdiRows) shape = adi_database_query (part, select_filter, "s", each->name);
    g_autofree char *select = NULL;
    g_autofree char *insert = NULL;

    if (!adi_rows_next (shape))
      break;
    select = g_strdup_printf (SELECT_PART, table, id, each->name, adi_rows_get_text (shape, 0));
    insert = g_strdup_printf ("INSERT OR IGNORE INTO %s VALUES (%s)", each->name,
                              adi_rows_get_text (shape, 1));
    adi_database_copy_rows (part, insert, store, select, FALSE);
  }
  if (!adi_database_end (part))
    adi_database_fail (store, SQLITE_ABORT);
  return part;
}

AdiDatabase *
adi_part_lend (AdiDatabase *store, gint64 group, guint n_rounds)
{
  AdiDatabase *part = adi_part_extract (store, "groups", group);

  adi_database_run_script (part, "PRAGMA foreign_keys = ON");
  adi_database_run (part, "DELETE FROM players WHERE id != 0 AND group_id != ?", "x", group);
  adi_database_run (part, "DELETE FROM groups WHERE id NOT IN (0, ?)", "x", group);
  adi_database_copy_rows (part, "INSERT INTO deletions VALUES (?, ?, ?)", store,
                          "SELECT * FROM deletions", FALSE);
  if (!adi_database_get_number (part, "SELECT max (borrowed) FROM groups", "")) {
    adi_database_run_script (part, leave_the_past);
    adi_database_run (part, leave_old_rounds, "i", n_rounds);
  }
  /* Free pages would still hold what was deleted. */
  if (!adi_database_run_script (part, "VACUUM"))
    adi_database_fail (store, SQLITE_ABORT);
  return part;
}

static int
open_contents (AdiDatabase *store, gint64 rowid, gboolean to_write, sqlite3_blob **blob)
{
  return sqlite3_blob_open (adi_database_get_handle (store), "main", "wastebasket", "contents",
                            rowid, to_write, blob);
}

static gboolean
is_usable (AdiDatabase *part)
{
  gint64 version = adi_schema_get_version (part);
  const AdiTable *tables = adi_migration_get_tables (version);

  if (tables == NULL || !adi_schema_has_tables (part, tables) || !adi_database_is_sound (part) ||
      adi_database_get_number (part, "SELECT count (*) FROM pragma_foreign_key_check", "") > 0)
    return FALSE;
  if (version < ADI_PROGRESS_VERSION)
    adi_migration_run (part);
  return adi_database_take_failure (part) == SQLITE_OK;
}

AdiDatabase *
adi_part_load (AdiDatabase *store, gint64 rowid)
{
  g_autoptr (AdiDatabase) part = adi_database_new ();
  sqlite3_blob *blob = NULL;
  int size =
      open_contents (store, rowid, FALSE, &blob) == SQLITE_OK ? sqlite3_blob_bytes (blob) : 0;
  unsigned char *bytes = sqlite3_malloc (size);

  adi_database_connect_to_memory (part);
  if (bytes != NULL && sqlite3_blob_read (blob, bytes, size, 0) == SQLITE_OK)
    sqlite3_deserialize (adi_database_get_handle (part), "main", g_steal_pointer (&bytes), size,
                         size, SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
  sqlite3_free (bytes);
  sqlite3_blob_close (blob);
  return is_usable (part) ? g_steal_pointer (&part) : NULL;
}

void
adi_part_save (AdiDatabase *part, AdiDatabase *store, gint64 rowid)
{
  sqlite3_int64 size = 0;
  unsigned char *bytes = sqlite3_serialize (adi_database_get_handle (part), "main", &size, 0);
  sqlite3_blob *blob = NULL;
  int code = SQLITE_ABORT;

  if (bytes != NULL &&
      adi_database_run (store, "UPDATE wastebasket SET contents = zeroblob (?) WHERE rowid = ?",
                        "xx", (gint64) size, rowid))
    code = open_contents (store, rowid, TRUE, &blob);
  if (code == SQLITE_OK)
    code = sqlite3_blob_write (blob, bytes, (int) size, 0);
  sqlite3_blob_close (blob);
  sqlite3_free (bytes);
  if (code != SQLITE_OK)
    adi_database_fail (store, code);
}
