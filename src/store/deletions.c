#include "deletions.h"

#include "list-file.h"
#include "schema.h"

#include <sqlite3.h>
#include <string.h>

#define COPY_COUNTS(kind, aliases, from, to)                                                       \
  "INSERT INTO deletions SELECT kind, a." to ", changes FROM " aliases " a, deletions d"           \
  " WHERE kind = '" kind "' AND d.id = a." from " AND NOT a.id " ADI_IS_FROM_A_NAME                \
  " ON CONFLICT DO UPDATE SET changes = max (changes, excluded.changes);"
#define SPREAD(kind, aliases, owner)                                                               \
  COPY_COUNTS (kind, aliases, "id", owner) COPY_COUNTS (kind, aliases, owner, "id")

#define KIND(table, name, group)                                                                   \
  {                                                                                                \
    table,                                                                                         \
        "SELECT id FROM deletions WHERE kind = '" table "' AND changes % 2 AND id != 0"            \
        " AND id IN (SELECT id FROM " table ")",                                                   \
        "INSERT INTO wastebasket SELECT '" table "', id, " name ", " group ", " ADI_TODAY ", NULL" \
        " FROM " table " WHERE id = ? ON CONFLICT DO UPDATE SET name = excluded.name,"             \
        " group_name = excluded.group_name",                                                       \
        "DELETE FROM " table " WHERE id = ?"                                                       \
  }
#define GROUP_NAME "(SELECT name FROM groups WHERE id = group_id)"

/* The smaller come first, so that what was deleted by itself is put back by itself. */
static const struct {
  const char *table;
  const char *find;
  const char *keep;
  const char *remove;
} kinds[] = {
  KIND ("tasks", "title", GROUP_NAME),
  KIND ("players", "name", GROUP_NAME),
  KIND ("groups", "name", "''"),
};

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

AdiDatabase *
adi_deletions_extract_part (AdiDatabase *store, const char *table, gint64 id)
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
adi_deletions_load_part (AdiDatabase *store, gint64 rowid)
{
  g_autoptr (AdiDatabase) part = adi_database_new ();
  sqlite3_blob *blob = NULL;
  int code =
      sqlite3_blob_open (store->handle, "main", "wastebasket", "contents", rowid, FALSE, &blob);
  int size = code == SQLITE_OK ? sqlite3_blob_bytes (blob) : 0;
  unsigned char *bytes = sqlite3_malloc (size);

  adi_database_connect_to_memory (part);
  if (bytes != NULL && sqlite3_blob_read (blob, bytes, size, 0) == SQLITE_OK)
    sqlite3_deserialize (part->handle, "main", g_steal_pointer (&bytes), size, size,
                         SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
  sqlite3_free (bytes);
  sqlite3_blob_close (blob);
  if (!adi_schema_is_sound (part) ||
      adi_database_get_number (part, "SELECT 1 FROM pragma_foreign_key_check", ""))
    return NULL;
  adi_schema_migrate (part);
  return adi_database_take_failure (part) == SQLITE_OK ? g_steal_pointer (&part) : NULL;
}

static void
save_part (AdiDatabase *part, AdiDatabase *store, gint64 rowid)
{
  sqlite3_int64 size = 0;
  unsigned char *bytes = sqlite3_serialize (part->handle, "main", &size, 0);
  sqlite3_blob *blob = NULL;
  int code = SQLITE_ABORT;

  if (bytes != NULL &&
      adi_database_run (store, "UPDATE wastebasket SET contents = zeroblob (?) WHERE rowid = ?",
                        "xx", (gint64) size, rowid))
    code = sqlite3_blob_open (store->handle, "main", "wastebasket", "contents", rowid, TRUE, &blob);
  if (code == SQLITE_OK)
    code = sqlite3_blob_write (blob, bytes, (int) size, 0);
  sqlite3_blob_close (blob);
  sqlite3_free (bytes);
  if (code != SQLITE_OK)
    adi_database_fail (store, code);
}

gboolean
adi_deletions_has (AdiDatabase *store, const char *kind, const char *id)
{
  return adi_database_get_number (
      store, "SELECT changes % 2 FROM deletions WHERE kind = ? AND id = ?", "ss", kind, id);
}

void
adi_deletions_set (AdiDatabase *store, const char *kind, const char *id, gboolean deleted)
{
  if (!adi_deletions_has (store, kind, id) != !deleted)
    adi_database_run (
        store,
        "INSERT INTO deletions VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET changes = changes + 1",
        "ss", kind, id);
}

void
adi_deletions_spread (AdiDatabase *store)
{
  adi_database_run_script (store, SPREAD ("players", "aliases", "player")
                                      SPREAD ("groups", "group_aliases", "group_id"));
}

void
adi_deletions_sweep (AdiDatabase *store)
{
  adi_deletions_spread (store);
  adi_database_run_script (store,
                           "DELETE FROM facts WHERE batch != 0 AND batch IN " ADI_UNDONE_BATCHES ";"
                           "DELETE FROM receipts WHERE batch IN " ADI_UNDONE_BATCHES);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    gint64 id;

    while ((id = adi_database_get_number (store, kinds[i].find, "")) != 0) {
      g_autoptr (AdiDatabase) part = adi_deletions_extract_part (store, kinds[i].table, id);

      adi_database_run (store, kinds[i].keep, "x", id);
      save_part (part, store,
                 adi_database_get_number (store,
                                          "SELECT rowid FROM wastebasket WHERE kind = ? AND id = ?",
                                          "sx", kinds[i].table, id));
      if (!adi_database_run (store, kinds[i].remove, "x", id))
        return;
    }
  }
  adi_database_run (store, "DELETE FROM wastebasket WHERE contents IS NULL", "");
}

void
adi_deletions_keep_list (AdiDatabase *store, const char *id, const char *contents)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents, strlen (contents));
  g_autoptr (AdiListInfo) info = adi_list_file_parse (bytes, NULL, NULL);

  adi_database_run (store,
                    "INSERT INTO wastebasket VALUES ('lists', ?1, ?2, '', " ADI_TODAY ", ?3)"
                    " ON CONFLICT DO UPDATE SET name = ?2, contents = ?3",
                    "sss", id, info != NULL ? info->title : "?", contents);
}
