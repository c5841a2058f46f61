#include "recovery.h"

#include "copies.h"
#include "disk.h"
#include "merge.h"
#include "progress-file.h"
#include "shared-folder.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

/* In three steps: reading what is left of a store, putting a new one in its place, and keeping the
 * changes that wait meanwhile. */

#define PATIENCE_MILLISECONDS (ADI_STALE_MILLISECONDS + 2000)

/* From SQLite's "Database File Format". */
#define PAGE_BYTES ((gsize) 4096)
#define HEADER_BYTES 100
#define HEADER_PAGE_COUNT 28
#define LOG_HEADER_BYTES 32
#define LOG_SALT 16
#define FRAME_HEADER_BYTES 24
#define FRAME_SALT 8
#define SALT_BYTES 8
#define MAX_PAGES (1 << 18)

/* For each reference of the table ?1, what to do with the rows whose target is lost. */
static const char write_mending[] =
    "SELECT group_concat (replace (replace (replace (CASE \"table\""
    " WHEN 'groups' THEN 'INSERT INTO groups (id, name) SELECT id, ' || ?2 || ?3"
    " WHEN 'players' THEN 'INSERT INTO players (id, name, name_key, avatar, seen_at)"
    "   SELECT id, ' || ?2 || ', ''? '' || id, 0, 0' || ?3"
    " ELSE 'DELETE FROM {child} WHERE {key} NOT IN (SELECT id FROM {parent}) AND {key} NOT NULL'"
    " END, '{child}', ?1), '{key}', \"from\"), '{parent}', \"table\"), ';')"
    " FROM pragma_foreign_key_list (?1)";
static const char made_up_name[] =
    "'? ' || (row_number () OVER () + (SELECT count (*) FROM {parent} WHERE name LIKE '? %'))";
static const char from_lost_ids[] =
    " FROM (SELECT {key} AS id FROM {child} EXCEPT SELECT id FROM {parent}) WHERE id NOT NULL";

/* Copies the rows of @table that @clause picks, and says whether it could copy them all. */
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
  return (adi_database_take_failure (source) | adi_database_take_failure (copy)) == SQLITE_OK;
}

/* A scan ends at the first bad page, so this comes at the rest from the other end. Looking up each
 * player then reaches the rows between two bad pages. Any order but the key's would be sorted, and
 * give no row at all; and group_concat() keeps an order only as a window function. */
static void
copy_around_damage (AdiDatabase *copy, AdiDatabase *source, const char *table)
{
  g_autoptr (AdiRows) clauses = adi_database_query (
      copy,
      "WITH key AS (SELECT name, pk, group_concat (name || ' DESC') OVER (ORDER BY pk) AS backwards"
      "   FROM pragma_table_info (?) WHERE pk),"
      " filters (clause) AS (SELECT '' UNION ALL SELECT 'WHERE player = ' || id FROM players, key"
      "   WHERE key.name = 'player' AND pk = 1)"
      " SELECT clause, clause || ' ORDER BY ' ||"
      "   coalesce ((SELECT backwards FROM key ORDER BY pk DESC), 'rowid DESC') FROM filters",
      "s", table);

  while (adi_rows_next (clauses))
    if (!copy_part (copy, source, table, adi_rows_get_text (clauses, 0), TRUE))
      copy_part (copy, source, table, adi_rows_get_text (clauses, 1), TRUE);
}

static AdiLost
get_part (const char *table)
{
  if (strstr ("groups players aliases", table) != NULL)
    return ADI_LOST_ROSTERS;
  if (strstr ("classes class_pupils matches seats rounds", table) != NULL)
    return ADI_LOST_OPEN_ROUNDS;
  return strstr ("tasks task_items task_pupils", table) != NULL ? ADI_LOST_TASKS : ADI_LOST_RESULTS;
}

static AdiDatabase *
read_rows (AdiDatabase *source, gint64 version, guint *lost)
{
  const AdiTable *tables = adi_schema_get_tables (version);
  AdiDatabase *copy = adi_database_new ();

  adi_database_connect_to_memory (copy);
  adi_database_begin (copy);
  if (version == ADI_PROGRESS_VERSION) {
    adi_schema_create (copy);
    adi_database_run_script (copy, "DELETE FROM players; DELETE FROM groups");
  } else {
    g_autofree char *mark = g_strdup_printf ("PRAGMA user_version = %d", (int) version);

    adi_schema_create_tables (copy, tables);
    adi_database_run_script (copy, mark);
  }
  *lost = 0;
  for (const AdiTable *table = tables; table->name != NULL; table++)
    if (!copy_part (copy, source, table->name, "", FALSE)) {
      *lost |= get_part (table->name);
      copy_around_damage (copy, source, table->name);
    }
  if (!adi_database_get_number (copy, "SELECT 1 FROM players WHERE id = 0", ""))
    *lost |= ADI_LOST_ROSTERS;
  adi_schema_migrate (copy);
  adi_database_run_script (copy, ADI_FIRST_ROWS);
  if (!adi_database_end (copy))
    *lost = G_MAXUINT;
  return copy;
}

AdiDatabase *
adi_salvage_whole (AdiDatabase *source)
{
  gint64 version = adi_schema_get_version (source);
  guint lost = G_MAXUINT;
  g_autoptr (AdiDatabase) copy =
      adi_schema_get_tables (version) != NULL ? read_rows (source, version, &lost) : NULL;

  if (lost != 0 || adi_database_get_number (copy, "SELECT 1 FROM pragma_foreign_key_check", ""))
    return NULL;
  return g_steal_pointer (&copy);
}

/* The header may be what is damaged, so the version is the one with the most of its tables here. */
static gint64
guess_version (AdiDatabase *source)
{
  gint64 best = ADI_PROGRESS_VERSION;
  gint64 most = 0;

  /* With this, SQLite goes on with as much as it can read of the list of tables. */
  adi_database_take_failure (source);
  adi_database_run_script (source, "PRAGMA writable_schema = ON");
  for (gint64 version = ADI_PROGRESS_VERSION; version > 0; version--) {
    gint64 found = 0;

    for (const AdiTable *table = adi_schema_get_tables (version); table->name != NULL; table++)
      found += adi_database_get_number (source,
                                        "SELECT 1 FROM sqlite_schema WHERE replace (sql, ' ', '')"
                                        " = replace ('CREATE TABLE' || ? || ?, ' ', '')",
                                        "ss", table->name, table->columns);
    best = found > most ? version : best;
    most = MAX (most, found);
  }
  return best;
}

static AdiDatabase *
mend_references (AdiDatabase *copy)
{
  adi_database_begin (copy);
  for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++) {
    g_autoptr (AdiRows) script =
        adi_database_query (copy, write_mending, "sss", table->name, made_up_name, from_lost_ids);

    if (adi_rows_next (script) && adi_rows_get_text (script, 0) != NULL)
      adi_database_run_script (copy, adi_rows_get_text (script, 0));
  }
  adi_merge_recount (copy);
  adi_database_end (copy);
  return copy;
}

AdiDatabase *
adi_salvage (AdiDatabase *source)
{
  return mend_references (read_rows (source, guess_version (source), &(guint){ 0 }));
}

/* The whole pages of a file, as its log leaves them. Those that it lacks of @n_pages are zeros. */
static GArray *
read_pages (const char *path, guint n_pages)
{
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  g_autofree char *bytes = NULL;
  g_autofree char *log = NULL;
  GArray *pages = g_array_new (FALSE, TRUE, PAGE_BYTES);
  gsize size = 0;

  if (g_file_get_contents (path, &bytes, &size, NULL))
    g_array_append_vals (pages, bytes, size / PAGE_BYTES);
  g_array_set_size (pages, MAX (pages->len, n_pages));
  if (!g_file_get_contents (log_path, &log, &size, NULL))
    return pages;
  for (gsize at = LOG_HEADER_BYTES; at + FRAME_HEADER_BYTES + PAGE_BYTES <= size;
       at += FRAME_HEADER_BYTES + PAGE_BYTES) {
    guint32 page = GUINT32_FROM_BE (*(guint32 *) (log + at)) - 1;

    if (page < MAX_PAGES && memcmp (log + at + FRAME_SALT, log + LOG_SALT, SALT_BYTES) == 0) {
      g_array_set_size (pages, MAX (pages->len, page + 1));
      memcpy (pages->data + page * PAGE_BYTES, log + at + FRAME_HEADER_BYTES, PAGE_BYTES);
    }
  }
  return pages;
}

/* Opens a copy of @pages whose first @n_blank bytes are those of a database with no tables. */
static void
load_pages (AdiDatabase *database, GArray *pages, gsize n_blank)
{
  sqlite3_int64 size = pages->len * (sqlite3_int64) PAGE_BYTES;
  unsigned char *bytes = sqlite3_malloc64 (size);
  unsigned char *blank;

  adi_database_connect_to_memory (database);
  adi_database_run_script (database, "CREATE TABLE t (c); DROP TABLE t; VACUUM");
  blank = sqlite3_serialize (database->handle, "main", NULL, 0);
  if (bytes == NULL || blank == NULL)
    g_error ("There is no memory to rescue the store");
  memcpy (bytes, pages->data, size);
  memcpy (bytes, blank, n_blank);
  sqlite3_free (blank);
  /* A count of zero leaves it to the size of the file. */
  memset (bytes + HEADER_PAGE_COUNT, 0, sizeof (guint32));
  sqlite3_deserialize (database->handle, "main", bytes, size, size,
                       SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
  adi_database_run_script (database, "PRAGMA writable_schema = ON");
}

static void
fill_gaps (AdiDatabase *copy, AdiDatabase *older, guint lost)
{
  g_autoptr (AdiDatabase) rows = adi_salvage (older);

  /* What was open then, and is known not to be now, has ended. */
  if (!(lost & ADI_LOST_OPEN_ROUNDS))
    adi_database_run_script (rows,
                             "PRAGMA foreign_keys = ON; DELETE FROM classes; DELETE FROM matches");
  adi_database_run_script (copy, "PRAGMA foreign_keys = ON");
  adi_database_begin (copy);
  adi_merge_stores (copy, rows);
  /* A garbled row may defeat the merge, and must not cost the copy's. */
  if (!adi_database_end (copy) && adi_database_take_failure (copy) != SQLITE_OK)
    for (const AdiTable *table = adi_schema_tables; table->name != NULL; table++)
      copy_part (copy, rows, table->name, "", TRUE);
}

/* Like adi_salvage(), from the bytes of a file that SQLite may refuse to open, with the gaps filled
 * from a copy of it that is @older, or has no file. @lost gets the AdiLost flags. */
static AdiDatabase *
salvage_file (const char *path, AdiDatabase *older, guint *lost)
{
  guint n_older = adi_database_get_number (older, "PRAGMA page_count", "");
  g_autoptr (GArray) pages = read_pages (path, MAX (n_older, 1));
  g_autoptr (AdiDatabase) source = adi_database_new ();
  AdiDatabase *copy;

  load_pages (source, pages, HEADER_BYTES);
  /* A table keeps its first page, so the copy's list of them can stand in for a lost one. */
  if (n_older > 0 &&
      !adi_database_get_number (source, "SELECT count (sql) FROM sqlite_schema", "")) {
    load_pages (source, pages, PAGE_BYTES);
    adi_database_copy_rows (source, "INSERT INTO sqlite_schema VALUES (?, ?, ?, ?, ?)", older,
                            "SELECT * FROM sqlite_schema", FALSE);
    adi_database_run_script (source, "PRAGMA writable_schema = RESET");
  }
  copy = read_rows (source, guess_version (source), lost);
  if (n_older > 0 && *lost != 0)
    fill_gaps (copy, older, *lost);
  return mend_references (copy);
}

/* Two programs must not move each other's new store aside. SQLite's lock ends with its program. */
static gboolean
lock (AdiDatabase *turn, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_strconcat (path, ".turn", NULL);

  g_mkdir_with_parents (folder, 0700);
  turn->patience = PATIENCE_MILLISECONDS;
  return adi_database_connect (turn, name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                               adi_shared_folder_holds (path) ? adi_shared_folder_get_vfs ()
                                                              : NULL) &&
         adi_database_run_script (turn, "PRAGMA journal_mode = OFF; BEGIN IMMEDIATE");
}

static gboolean
replace (AdiDatabase *damaged, const char *path, AdiRescue *rescue)
{
  g_autoptr (AdiDatabase) older = adi_database_new ();
  g_autoptr (GDateTime) copied_at = adi_copies_load_newest (older, path);
  guint lost = 0;
  g_autoptr (AdiDatabase) rescued = salvage_file (path, older, &lost);
  g_autofree char *draft = g_strconcat (path, ".new", NULL);
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%06d", path, g_random_int_range (0, 999999));
  gint64 size = adi_progress_file_measure (path);

  if (!adi_progress_file_write (rescued, draft, !adi_shared_folder_holds (path), damaged))
    return FALSE;
  adi_database_abandon (damaged);
  if (!adi_progress_file_move (path, size != 0 ? aside : NULL) || !adi_disk_move (draft, path)) {
    /* On Windows it stays until every other program has found the damage too, or has ended. */
    adi_database_fail (damaged, errno == ETXTBSY ? SQLITE_BUSY : SQLITE_READONLY);
    return FALSE;
  }
  g_free (rescue->aside);
  g_clear_pointer (&rescue->copied_at, g_date_time_unref);
  *rescue =
      (AdiRescue){ size > 0 ? g_steal_pointer (&aside) : NULL, g_steal_pointer (&copied_at), lost };
  return size >= 0 || rescue->copied_at != NULL;
}

gboolean
adi_recovery_rebuild (AdiDatabase *damaged, const char *path, AdiRescue *rescue)
{
  g_autoptr (AdiDatabase) turn = adi_database_new ();

  adi_database_take_failure (damaged);
  if (!lock (turn, path))
    adi_database_fail (damaged, adi_database_take_failure (turn));
  else if (damaged->handle != NULL ? !adi_progress_file_has_moved (damaged)
                                   : adi_progress_file_measure (path) <= 0)
    return replace (damaged, path, rescue);
  return FALSE;
}

static gboolean
bring_up_to_date (AdiDatabase *memory)
{
  adi_schema_migrate (memory);
  return adi_schema_get_version (memory) == ADI_PROGRESS_VERSION &&
         adi_database_run_script (memory, "PRAGMA foreign_keys = ON");
}

static gboolean
load (AdiDatabase *memory, AdiDatabase *store, const char *path)
{
  g_autoptr (GDateTime) copied_at = NULL;

  adi_database_connect_to_memory (memory);
  if ((store->handle != NULL ? adi_database_copy (memory, store)
                             : adi_progress_file_load (memory, path)) &&
      bring_up_to_date (memory))
    return TRUE;
  copied_at = adi_copies_load_newest (memory, path);
  if (!bring_up_to_date (memory)) {
    adi_database_connect_to_memory (memory);
    adi_schema_create (memory);
    bring_up_to_date (memory);
  }
  return copied_at == NULL && adi_progress_file_measure (path) < 0;
}

static void
delete_files (AdiStandIn *self, guint n_kept)
{
  /* Their changes must first be on the disk in their new place. */
  if (self->files->len > n_kept && !adi_progress_file_sync_logs (self->files->pdata[0]))
    return;
  for (; self->files->len > n_kept; g_ptr_array_remove_index (self->files, 0))
    adi_progress_file_move (self->files->pdata[0], NULL);
}

/* All of it stays in its log, which is synced like the store's. */
static void
start_on_disk (AdiStandIn *self, const char *path)
{
  g_autofree char *name =
      g_strdup_printf ("%s.%" G_GINT64_FORMAT ".waiting", path, adi_schema_draw_id ());

  if (adi_database_connect (self->disk, name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) &&
      adi_database_run_script (self->disk,
                               "PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = ON;"
                               "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL;"
                               "PRAGMA wal_autocheckpoint = 0") &&
      adi_database_copy (self->disk, self->memory)) {
    g_ptr_array_add (self->files, g_steal_pointer (&name));
  } else {
    adi_database_abandon (self->disk);
    adi_progress_file_move (name, NULL);
  }
}

static gboolean
make_change (AdiDatabase *database, AdiChange *change)
{
  if (adi_database_begin (database))
    change->kind->write (database, change->data);
  return adi_database_end (database);
}

void
adi_stand_in_update (AdiStandIn *self, AdiDatabase *store, const char *path, GQueue *line)
{
  if (self->memory->handle == NULL)
    self->whole = load (self->memory, store, path);
  if (self->memory->n_open_rows > 0 || self->n_changes >= line->length)
    return;
  if (self->n_changes == 0)
    start_on_disk (self, path);
  for (GList *link = g_queue_peek_nth_link (line, self->n_changes); link != NULL; link = link->next)
    if (make_change (self->memory, link->data) && !make_change (self->disk, link->data))
      adi_database_abandon (self->disk);
  self->n_changes = line->length;
  if (self->disk->handle != NULL)
    delete_files (self, 1);
}

void
adi_stand_in_stop (AdiStandIn *self, gboolean saved)
{
  if (self->memory->n_open_rows > 0)
    return;
  adi_database_disconnect (self->memory);
  adi_database_abandon (self->disk);
  self->n_changes = 0;
  if (saved)
    delete_files (self, 0);
}

GPtrArray *
adi_stand_in_collect (AdiStandIn *self, const char *path)
{
  g_autoptr (GPtrArray) names = adi_progress_file_list (path, "*.waiting");
  g_autoptr (AdiDatabase) file = adi_database_new ();
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < names->len; i++) {
    adi_database_connect (file, names->pdata[i], SQLITE_OPEN_READWRITE, NULL);
    adi_database_run_script (file, "PRAGMA locking_mode = EXCLUSIVE");
    if (adi_schema_get_version (file) <= ADI_PROGRESS_VERSION &&
        (adi_database_take_failure (file) == SQLITE_OK || file->damaged)) {
      g_ptr_array_add (found, adi_salvage (file));
      g_ptr_array_add (self->files, g_strdup (names->pdata[i]));
    }
    adi_database_abandon (file);
  }
  return found;
}

void
adi_recovery_merge (AdiDatabase *store, gpointer later)
{
  static const char select[] = "SELECT class, class_key, id, saved_at FROM matches";
  static const char outdo[] =
      "DELETE FROM matches WHERE class = ? AND class_key = ? AND id != ? AND saved_at <= ?";

  adi_database_take_failure (later);
  adi_database_run_script (later, "PRAGMA foreign_keys = ON");
  adi_database_copy_rows (store, outdo, later, select, FALSE);
  adi_database_copy_rows (later, outdo, store, select, FALSE);
  adi_merge_stores (store, later);
}
