#include "edit.h"

#include "progress-private.h"

/* SQLite declares its session extension only on request. */
#define SQLITE_ENABLE_SESSION
#include <sqlite3.h>

struct _AdiUndo {
  void *changeset;
  int size;
  AdiProgress *to_erase; /* Weak. */
};

typedef struct {
  AdiEditFunc func;
  gconstpointer data;
  AdiUndo *undo; /* NULL if none is wanted. */
  int outcome;
} Edit;

G_DEFINE_QUARK (adi - groups - error - quark, adi_groups_error)

gboolean
adi_edit_refuse (GError **error, AdiGroupsError code)
{
  g_set_error (error, ADI_GROUPS_ERROR, code, "The groups refused with code %d", code);
  return FALSE;
}

static void
write_edit (AdiDatabase *database, gpointer data)
{
  Edit *edit = data;
  sqlite3_session *session = NULL;

  if (edit->undo != NULL &&
      sqlite3session_create (adi_database_get_handle (database), "main", &session) == SQLITE_OK)
    sqlite3session_attach (session, NULL);
  edit->outcome = edit->func (database, edit->data);
  if (session != NULL) {
    g_clear_pointer (&edit->undo->changeset, sqlite3_free);
    sqlite3session_changeset (session, &edit->undo->size, &edit->undo->changeset);
    sqlite3session_delete (session);
  }
}

static gboolean
run (AdiProgress *progress, Edit *edit, GError **error)
{
  if (!adi_progress_write_now (progress, write_edit, edit, error))
    return FALSE;
  if (edit->outcome != ADI_EDIT_DONE)
    return adi_edit_refuse (error, edit->outcome);
  adi_progress_emit_players_changed (progress);
  adi_progress_emit_rounds_changed (progress);
  return TRUE;
}

gboolean
adi_edit_run (AdiProgress *progress, AdiEditFunc edit, gconstpointer data, GError **error)
{
  return run (progress, &(Edit){ .func = edit, .data = data }, error);
}

AdiUndo *
adi_edit_run_with_undo (AdiProgress *progress, AdiEditFunc edit, gconstpointer data, GError **error)
{
  g_autoptr (AdiUndo) undo = g_new0 (AdiUndo, 1);

  return run (progress, &(Edit){ .func = edit, .data = data, .undo = undo }, error)
             ? g_steal_pointer (&undo)
             : NULL;
}

AdiUndo *
adi_edit_delete (AdiProgress *progress, AdiEditFunc edit, gconstpointer data, GError **error)
{
  AdiUndo *undo = adi_edit_run_with_undo (progress, edit, data, error);

  if (undo != NULL)
    g_set_weak_pointer (&undo->to_erase, progress);
  return undo;
}

static int
give_up (void *data, int conflict, sqlite3_changeset_iter *change)
{
  return SQLITE_CHANGESET_ABORT;
}

static int
take_back (AdiDatabase *database, gconstpointer data)
{
  const AdiUndo *undo = data;

  return sqlite3changeset_apply_v2 (adi_database_get_handle (database), undo->size, undo->changeset,
                                    NULL, give_up, NULL, NULL, NULL,
                                    SQLITE_CHANGESETAPPLY_INVERT) == SQLITE_OK
             ? ADI_EDIT_DONE
             : ADI_GROUPS_ERROR_CANNOT_UNDO;
}

gboolean
adi_undo_apply (AdiUndo *undo, AdiProgress *progress, GError **error)
{
  if (!adi_edit_run (progress, take_back, undo, error))
    return FALSE;
  g_clear_weak_pointer (&undo->to_erase);
  return TRUE;
}

void
adi_undo_free (AdiUndo *undo)
{
  if (undo->to_erase != NULL)
    adi_progress_erase_traces (undo->to_erase);
  g_clear_weak_pointer (&undo->to_erase);
  sqlite3_free (undo->changeset);
  g_free (undo);
}
