#include "recovery.h"

#include "copies.h"
#include "merge.h"
#include "migration.h"
#include "progress-file.h"
#include "salvage.h"
#include "shared-folder.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define PATIENCE_MILLISECONDS (ADI_STALE_MILLISECONDS + 2000)

/* Two programs must not move each other's new store aside. SQLite's lock ends with its program. */
static gboolean
lock (AdiDatabase *turn, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_strconcat (path, ".turn", NULL);

  g_mkdir_with_parents (folder, 0700);
  adi_database_set_patience (turn, PATIENCE_MILLISECONDS);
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
  g_autoptr (AdiDatabase) rescued = adi_salvage_file (path, older, &lost);
  g_autofree char *draft = g_strconcat (path, ".new", NULL);
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%06d", path, g_random_int_range (0, 999999));
  gint64 size = adi_progress_file_measure (path);

  if (!adi_progress_file_write (rescued, draft, !adi_shared_folder_holds (path), damaged))
    return FALSE;
  adi_database_abandon (damaged);
  if (!adi_progress_file_move (path, size != 0 ? aside : NULL) || g_rename (draft, path) != 0) {
    adi_database_fail (damaged, SQLITE_READONLY);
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
  else if (adi_database_get_handle (damaged) != NULL ? !adi_progress_file_has_moved (damaged)
                                                     : adi_progress_file_measure (path) <= 0)
    return replace (damaged, path, rescue);
  return FALSE;
}

static gboolean
bring_up_to_date (AdiDatabase *memory)
{
  gint64 version = adi_schema_get_version (memory);

  if (version > 0 && version < ADI_PROGRESS_VERSION)
    adi_migration_run (memory);
  return adi_schema_get_version (memory) == ADI_PROGRESS_VERSION &&
         adi_database_run_script (memory, "PRAGMA foreign_keys = ON");
}

static gboolean
load (AdiDatabase *memory, AdiDatabase *store, const char *path)
{
  g_autoptr (GDateTime) copied_at = NULL;

  adi_database_connect_to_memory (memory);
  if ((adi_database_get_handle (store) != NULL ? adi_database_copy (memory, store)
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
  if (adi_database_get_handle (self->memory) == NULL)
    self->whole = load (self->memory, store, path);
  if (adi_database_is_reading (self->memory) || self->n_changes >= line->length)
    return;
  if (self->n_changes == 0)
    start_on_disk (self, path);
  for (GList *link = g_queue_peek_nth_link (line, self->n_changes); link != NULL; link = link->next)
    if (make_change (self->memory, link->data) && !make_change (self->disk, link->data))
      adi_database_abandon (self->disk);
  self->n_changes = line->length;
  if (adi_database_get_handle (self->disk) != NULL)
    delete_files (self, 1);
}

void
adi_stand_in_stop (AdiStandIn *self, gboolean saved)
{
  if (adi_database_is_reading (self->memory))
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
        (adi_database_take_failure (file) == SQLITE_OK || adi_database_is_damaged (file))) {
      g_ptr_array_add (found, adi_salvage (file, NULL));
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
