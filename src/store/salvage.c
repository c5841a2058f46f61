#include "salvage.h"

#include "merge.h"
#include "migration.h"

#include <sqlite3.h>
#include <string.h>

#define HEADER_BYTES 100
#define HEADER_PAGE_COUNT 28

/* An index has the players' names too, in lower case. */
static const char players_from_index[] =
    "SELECT id, name_key FROM players INDEXED BY sqlite_autoindex_players_1";

static const char mend_references[] =
    "INSERT OR IGNORE INTO groups (id, name) VALUES (0, '');"
    "INSERT OR IGNORE INTO groups (id, name) SELECT group_id, '? ' || row_number () OVER () FROM"
    "  (SELECT group_id FROM players UNION SELECT group_id FROM tasks EXCEPT SELECT id FROM "
    "groups);"
    "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at) VALUES (0, '', '', 0, 0);"
    "INSERT OR IGNORE INTO players (id, name, name_key, avatar, seen_at)"
    "  SELECT player, '? ' || row_number () OVER (), '? ' || player, 0, 0 FROM"
    "  (SELECT player FROM results UNION SELECT player FROM totals UNION SELECT player FROM words"
    "   UNION SELECT player FROM path_ideas EXCEPT SELECT id FROM players);";

static AdiDatabase *
new_empty (gint64 version)
{
  AdiDatabase *copy = adi_database_new ();

  adi_database_connect_to_memory (copy);
  if (version == ADI_PROGRESS_VERSION) {
    adi_schema_create (copy);
    adi_database_run_script (copy, "DELETE FROM players; DELETE FROM groups");
  } else {
    adi_schema_create_tables (copy, adi_migration_get_tables (version));
  }
  adi_database_begin (copy);
  return copy;
}

/* Copies the rows of @table that @clause picks, and says whether it read them all. */
static gboolean
copy_part (AdiDatabase *copy, AdiDatabase *source, const char *table, const char *clause,
           gboolean lenient)
{
  g_autoptr (AdiRows) lists = adi_database_query (
      copy, "SELECT group_concat (name), group_concat ('?') FROM pragma_table_info (?)", "s",
      table);
  g_autofree char *insert = NULL;
  g_autofree char *select = NULL;

  adi_rows_next (lists);
  insert = g_strdup_printf ("INSERT INTO %s VALUES (%s)", table, adi_rows_get_text (lists, 1));
  select = g_strdup_printf ("SELECT %s FROM %s %s", adi_rows_get_text (lists, 0), table, clause);
  adi_database_take_failure (source);
  adi_database_copy_rows (copy, insert, source, select, lenient);
  return adi_database_take_failure (source) == SQLITE_OK;
}

AdiDatabase *
adi_salvage_whole (AdiDatabase *source)
{
  gint64 version = adi_schema_get_version (source);
  const AdiTable *tables = adi_migration_get_tables (version);
  g_autoptr (AdiDatabase) copy = NULL;

  if (tables == NULL)
    return NULL;
  copy = new_empty (version);
  for (const AdiTable *table = tables; table->name != NULL; table++)
    if (!copy_part (copy, source, table->name, "", FALSE))
      return NULL;
  if (!adi_database_get_number (copy, "SELECT 1 FROM players WHERE id = 0", ""))
    return NULL;
  if (version < ADI_PROGRESS_VERSION)
    adi_migration_run (copy);
  if (!adi_database_end (copy) ||
      adi_database_get_number (copy, "SELECT count (*) FROM pragma_foreign_key_check", "") > 0)
    return NULL;
  return g_steal_pointer (&copy);
}

/* A scan ends at the first bad page, so this comes at the rest from the other end. */
static void
copy_from_both_ends (AdiDatabase *copy, AdiDatabase *source, const char *table, const char *filter)
{
  g_autoptr (AdiRows) key =
      adi_database_query (copy,
                          "SELECT group_concat (name || ' DESC') FROM"
                          " (SELECT name FROM pragma_table_info (?) WHERE pk ORDER BY pk)",
                          "s", table);
  g_autofree char *backwards = NULL;

  adi_rows_next (key);
  backwards = g_strdup_printf ("%s ORDER BY %s", filter, adi_rows_get_text (key, 0));
  if (!copy_part (copy, source, table, filter, TRUE))
    copy_part (copy, source, table, backwards, TRUE);
}

static void
salvage_table (AdiDatabase *copy, AdiDatabase *source, const char *table)
{
  g_autoptr (AdiRows) players = NULL;

  if (copy_part (copy, source, table, "", TRUE))
    return;
  copy_from_both_ends (copy, source, table, "");
  if (g_str_equal (table, "players"))
    adi_database_copy_rows (copy,
                            "INSERT INTO players (id, name, name_key, avatar, seen_at)"
                            " VALUES (?1, ?2, ?2, 0, 0)",
                            source, players_from_index, TRUE);
  /* Looking up each player reaches the rows between two bad pages. */
  players = adi_database_query (copy,
                                "SELECT id FROM players WHERE EXISTS (SELECT * FROM"
                                " pragma_table_info (?) WHERE pk = 1 AND name = 'player')",
                                "s", table);
  while (adi_rows_next (players)) {
    g_autofree char *filter =
        g_strdup_printf ("WHERE player = %" G_GINT64_FORMAT, adi_rows_get_number (players, 0));

    copy_from_both_ends (copy, source, table, filter);
  }
}

/* Deletes the rows that refer to one that is lost. */
static void
drop_orphans (AdiDatabase *copy)
{
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++) {
    g_autoptr (AdiRows) script = adi_database_query (
        copy,
        "SELECT group_concat (printf ('DELETE FROM %s WHERE %s NOT IN (SELECT id FROM %s)"
        " AND %s NOT NULL', ?1, \"from\", \"table\", \"from\"), ';')"
        " FROM pragma_foreign_key_list (?1)",
        "s", table->name);

    if (adi_rows_next (script) && adi_rows_get_text (script, 0) != NULL)
      adi_database_run_script (copy, adi_rows_get_text (script, 0));
  }
}

/* The header may be what is damaged, so the version is told from the tables. It asks for the first
 * ones, which SQLite knows even if it could not read the list of tables to its end. */
static gint64
guess_version (AdiDatabase *source)
{
  /* With this, SQLite reads a file that was cut short. */
  adi_database_take_failure (source);
  adi_database_run_script (source, "PRAGMA writable_schema = ON");
  return adi_database_get_number (source,
                                  "SELECT max (iif (name = 'group_id', 2, 1))"
                                  " FROM pragma_table_info ('players')",
                                  "");
}

/* Loads the file under the header of a sound store. */
static void
load_with_new_header (AdiDatabase *database, const char *path)
{
  g_autoptr (AdiDatabase) sound = new_empty (ADI_PROGRESS_VERSION);
  g_autoptr (GBytes) header = adi_database_serialize (sound);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  unsigned char *bytes = size > HEADER_BYTES ? sqlite3_malloc64 (size) : NULL;

  if (bytes == NULL)
    return;
  memcpy (bytes, g_mapped_file_get_contents (file), size);
  memcpy (bytes, g_bytes_get_data (header, NULL), HEADER_BYTES);
  /* A count of zero leaves it to the size of the file. */
  memset (bytes + HEADER_PAGE_COUNT, 0, sizeof (guint32));
  adi_database_connect_to_memory (database);
  sqlite3_deserialize (adi_database_get_handle (database), "main", bytes, (sqlite3_int64) size,
                       (sqlite3_int64) size, SQLITE_DESERIALIZE_FREEONCLOSE);
}

AdiDatabase *
adi_salvage (AdiDatabase *damaged, const char *path)
{
  g_autoptr (AdiDatabase) patched = adi_database_new ();
  AdiDatabase *source = damaged;
  gint64 version = guess_version (source);
  AdiDatabase *copy;

  if (version == 0 && path != NULL) {
    load_with_new_header (patched, path);
    source = patched;
    version = guess_version (source);
  }
  copy = new_empty (version ?: ADI_PROGRESS_VERSION);
  if (version != 0)
    for (const AdiTable *table = adi_migration_get_tables (version); table->name != NULL; table++)
      salvage_table (copy, source, table->name);
  if (version != 0 && version < ADI_PROGRESS_VERSION)
    adi_migration_run (copy);
  adi_database_run_script (copy, mend_references);
  drop_orphans (copy);
  adi_merge_recount (copy);
  adi_database_end (copy);
  return copy;
}
