#include "progress.h"

#include "copies.h"
#include "progress-file.h"
#include "progress-private.h"
#include "progress-state.h"
#include "shared-folder.h"

#include <sqlite3.h>

/* In milliseconds. */
#define MOVE_PATIENCE 10
#define SHARED_PATIENCE 250 /* There, each move of another computer waits for the disk. */

G_DEFINE_FINAL_TYPE (AdiProgress, adi_progress, G_TYPE_OBJECT)

G_DEFINE_QUARK (adi - progress - error - quark, adi_progress_error)
G_DEFINE_QUARK (adi - groups - error - quark, adi_groups_error)

gboolean
adi_groups_refuse (GError **error, AdiGroupsError code)
{
  g_set_error (error, ADI_GROUPS_ERROR, code, "The groups refused with code %d", code);
  return FALSE;
}

gboolean
adi_progress_refuse (GError **error, AdiProgressError code)
{
  g_set_error (error, ADI_PROGRESS_ERROR, code, "The progress store refused with code %d", code);
  return FALSE;
}

/* It changes whenever another connection commits. */
static gint64
get_data_version (AdiProgress *self)
{
  return adi_database_get_number (self->database, "PRAGMA data_version", "");
}

void
adi_progress_refresh (AdiProgress *self)
{
  gint64 before = self->data_version;

  if (!adi_progress_get_ready_to_write (self))
    return;
  adi_progress_settle (self);
  self->data_version = get_data_version (self) ?: before;
  if (self->data_version != before)
    adi_progress_emit_both_changes (self);
}

static gboolean
look (gpointer self)
{
  adi_progress_refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
stop_looking (gpointer timer, GObject *viewer)
{
  g_source_remove (GPOINTER_TO_UINT (timer));
}

void
adi_progress_follow (AdiProgress *self, gpointer viewer)
{
  guint timer =
      g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, 1, look, g_object_ref (self), g_object_unref);

  g_object_weak_ref (viewer, stop_looking, GUINT_TO_POINTER (timer));
}

AdiTrouble
adi_progress_get_trouble (AdiProgress *self)
{
  adi_progress_mend (self);
  return self->told_trouble;
}

guint
adi_progress_get_notices (AdiProgress *self)
{
  adi_progress_mend (self);
  return self->notices;
}

void
adi_progress_give_notice (AdiProgress *self, AdiStoreNotice notice)
{
  self->notices |= notice;
}

void
adi_progress_dismiss_notice (AdiProgress *self)
{
  self->notices = 0;
  adi_progress_settle (self);
}

gboolean
adi_progress_is_readable (AdiProgress *self)
{
  AdiDatabase *database = adi_progress_get_database (self);

  return (database != self->stand_in.memory || self->stand_in.whole) && !database->damaged &&
         (adi_database_take_failure (database) & 0xff) != SQLITE_BUSY;
}

const AdiRescue *
adi_progress_get_rescue (AdiProgress *self)
{
  return &self->rescue;
}

void
adi_progress_emit_players_changed (AdiProgress *self)
{
  if (self->unsaved.length == 0)
    adi_upkeep_ask_for_copy (self->upkeep, TRUE);
  self->roster_changed = self->unsaved.length > 0;
  g_signal_emit_by_name (self, "players-changed");
}

void
adi_progress_emit_rounds_changed (AdiProgress *self)
{
  g_signal_emit_by_name (self, "rounds-changed");
}

static void
adi_progress_finalize (GObject *object)
{
  AdiProgress *self = ADI_PROGRESS (object);

  adi_progress_erase_if_due (self);
  adi_progress_wait_for_worker (self);
  adi_progress_write_unsaved (self, self->flush_failed ? 0 : ADI_EDIT_PATIENCE);
  adi_upkeep_free (self->upkeep);
  g_clear_handle_id (&self->erase_timer, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  adi_progress_stop_stand_in (self);
  g_queue_clear_full (&self->unsaved, adi_progress_free_change);
  adi_database_free (self->stand_in.memory);
  adi_database_free (self->stand_in.disk);
  g_ptr_array_unref (self->stand_in.files);
  if (self->database->damaged)
    adi_database_abandon (self->database);
  adi_database_free (self->database);
  adi_database_free (self->nowhere);
  g_free (self->rescue.aside);
  g_clear_pointer (&self->rescue.copied_at, g_date_time_unref);
  g_free (self->erase_path);
  g_free (self->path);
  G_OBJECT_CLASS (adi_progress_parent_class)->finalize (object);
}

static void
adi_progress_class_init (AdiProgressClass *klass)
{
  static const char *const names[] = { "trouble-changed", "players-changed", "rounds-changed" };

  G_OBJECT_CLASS (klass)->finalize = adi_progress_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_new (names[i], ADI_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
adi_progress_init (AdiProgress *self)
{
  self->database = adi_database_new ();
  self->nowhere = adi_database_new ();
  self->stand_in = (AdiStandIn){ .memory = adi_database_new (),
                                 .disk = adi_database_new (),
                                 .files = g_ptr_array_new_with_free_func (g_free) };
  self->database->alarm = adi_progress_sound_alarm;
  self->database->alarm_data = self;
}

AdiProgress *
adi_progress_open_scratch (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);

  self->upkeep = adi_upkeep_new (NULL);
  adi_database_connect_to_memory (self->database);
  adi_schema_create (self->database);
  return self;
}

AdiProgress *
adi_progress_open (void)
{
  AdiProgress *self = g_object_new (ADI_TYPE_PROGRESS, NULL);
  g_autoptr (GPtrArray) left_behind = NULL;

  self->path = g_build_filename (g_get_user_data_dir (), "adivina", "progress.sqlite", NULL);
  self->erase_path = g_strconcat (self->path, ".erase", NULL);
  self->upkeep = adi_upkeep_new (self->path);
  left_behind = adi_stand_in_collect (&self->stand_in, self->path);
  /* Even a program that ends at once must be able to outwait a dead one's lock. */
  self->database->patience = adi_shared_folder_holds (self->path)
                                 ? ADI_STALE_MILLISECONDS + ADI_EDIT_PATIENCE
                                 : ADI_READ_PATIENCE;
  adi_progress_reopen (self);
  self->data_version = self->database->handle != NULL ? get_data_version (self) : 0;
  self->move_patience = adi_shared_folder_holds (self->path) ? SHARED_PATIENCE : MOVE_PATIENCE;
  if (g_file_test (self->erase_path, G_FILE_TEST_EXISTS))
    adi_progress_erase_traces (self);
  g_ptr_array_foreach (left_behind, adi_progress_queue_merge, self);
  adi_progress_write_briefly (self);
  return self;
}
