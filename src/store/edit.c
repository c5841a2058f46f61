#include "edit.h"

#include "progress-private.h"

typedef struct {
  AdiEditFunc func;
  gconstpointer data;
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

  adi_database_run_script (database, "SAVEPOINT edit");
  edit->outcome = edit->func (database, edit->data);
  adi_database_run_script (database,
                           edit->outcome == ADI_EDIT_DONE ? "RELEASE edit" : "ROLLBACK TO edit");
}

gboolean
adi_edit_run (AdiProgress *progress, AdiEditFunc func, gconstpointer data, GError **error)
{
  Edit edit = { func, data, ADI_EDIT_DONE };

  if (!adi_progress_write_now (progress, write_edit, &edit, error))
    return FALSE;
  if (edit.outcome != ADI_EDIT_DONE)
    return adi_edit_refuse (error, edit.outcome);
  adi_progress_emit_players_changed (progress);
  adi_progress_emit_rounds_changed (progress);
  return TRUE;
}
