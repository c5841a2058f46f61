#include "wastebasket.h"

#include "catalog.h"
#include "deletions.h"
#include "edit.h"
#include "merge.h"
#include "player.h"
#include "progress-private.h"

/* `days` has the date of the deletion, and then a space and a date for each day that counted. */
#define DAYS_LEFT                                                                                  \
  "(" G_STRINGIFY (ADI_WASTEBASKET_DAYS) " - length (days) / length (' 2000-01-01'))"
#define LACKS_TODAY " WHERE NOT instr (days, " ADI_TODAY ")"

static const char *const kind_ids[ADI_N_DELETED_KINDS] = { "groups", "players", "tasks", "lists" };

typedef struct {
  const char *kind;
  const char *id;
  const char *list; /* In its stored format. */
} Thing;

static void
free_deleted (gpointer data)
{
  AdiDeleted *deleted = data;

  g_free (deleted->id);
  g_free (deleted->name);
  g_free (deleted->group_name);
  g_free (deleted);
}

GPtrArray *
adi_wastebasket_list (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT kind, id, name, group_name, max (0, " DAYS_LEFT
                          ") FROM wastebasket ORDER BY rowid DESC",
                          "");
  GPtrArray *things = g_ptr_array_new_with_free_func (free_deleted);

  while (adi_rows_next (rows)) {
    AdiDeleted deleted = { 0, adi_rows_dup_text (rows, 1), adi_rows_dup_text (rows, 2),
                           adi_rows_dup_text (rows, 3), adi_rows_get_number (rows, 4) };

    for (guint i = 0; i < ADI_N_DELETED_KINDS; i++)
      if (g_strcmp0 (adi_rows_get_text (rows, 0), kind_ids[i]) == 0)
        deleted.kind = i;
    g_ptr_array_add (things, g_memdup2 (&deleted, sizeof deleted));
  }
  return things;
}

static gboolean
holds (AdiDatabase *store, const Thing *thing)
{
  return adi_database_get_number (store, "SELECT 1 FROM wastebasket WHERE kind = ? AND id = ?",
                                  "ss", thing->kind, thing->id);
}

static int
write_addition (AdiDatabase *store, gconstpointer data)
{
  const Thing *thing = data;

  if (thing->list != NULL)
    adi_deletions_keep_list (store, thing->id, thing->list);
  else if (!adi_database_get_number (
               store,
               "SELECT id FROM groups WHERE ?1 = 'groups' AND id = ?2"
               " UNION SELECT id FROM players WHERE ?1 = 'players' AND id = ?2"
               " UNION SELECT id FROM tasks WHERE ?1 = 'tasks' AND id = ?2",
               "ss", thing->kind, thing->id))
    return ADI_GROUPS_ERROR_GONE;
  adi_deletions_set (store, thing->kind, thing->id, TRUE);
  adi_deletions_sweep (store);
  return ADI_EDIT_DONE;
}

gboolean
adi_wastebasket_add (AdiProgress *progress, AdiDeletedKind kind, gint64 id, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);

  return adi_edit_run (progress, write_addition, &(Thing){ kind_ids[kind], number, NULL }, error);
}

static int
write_return (AdiDatabase *store, gconstpointer data)
{
  const Thing *thing = data;

  if (!holds (store, thing))
    return ADI_GROUPS_ERROR_GONE;
  if (g_str_equal (thing->kind, kind_ids[ADI_DELETED_LIST])) {
    adi_deletions_set (store, thing->kind, thing->id, FALSE);
    adi_database_run (store, "DELETE FROM wastebasket WHERE kind = ? AND id = ?", "ss", thing->kind,
                      thing->id);
    return ADI_EDIT_DONE;
  }
  adi_merge_put_back (store, thing->kind, thing->id);
  if (holds (store, thing))
    return ADI_GROUPS_ERROR_DAMAGED;
  return adi_database_get_number (store, "SELECT count (*) - 1 FROM players", "") >
                 ADI_MAX_STORED_PLAYERS
             ? ADI_GROUPS_ERROR_NO_ROOM
             : ADI_EDIT_DONE;
}

/* A list is written in its new place before it leaves the old one, so a kill loses none. */
gboolean
adi_wastebasket_add_list (AdiProgress *progress, const char *id, GError **error)
{
  g_autofree char *contents = adi_catalog_format (id, error);
  Thing list = { kind_ids[ADI_DELETED_LIST], id, contents };

  if (contents == NULL || !adi_edit_run (progress, write_addition, &list, error))
    return FALSE;
  if (adi_catalog_delete (id, error))
    return TRUE;
  adi_edit_run (progress, write_return, &list, NULL);
  return FALSE;
}

static gboolean
restore_file (AdiProgress *progress, const char *id, GError **error)
{
  g_autoptr (AdiRows) row = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT contents FROM wastebasket WHERE kind = 'lists' AND id = ?", "s", id);

  return !adi_rows_next (row) || adi_catalog_restore (id, adi_rows_get_text (row, 0) ?: "", error);
}

gboolean
adi_wastebasket_put_back (AdiProgress *progress, AdiDeletedKind kind, const char *id,
                          GError **error)
{
  return (kind != ADI_DELETED_LIST || restore_file (progress, id, error)) &&
         adi_edit_run (progress, write_return, &(Thing){ kind_ids[kind], id, NULL }, error);
}

static int
write_script (AdiDatabase *store, gconstpointer script)
{
  adi_database_run_script (store, script);
  return ADI_EDIT_DONE;
}

static gboolean
erase (AdiProgress *progress, const char *script, GError **error)
{
  if (!adi_edit_run (progress, write_script, script, error))
    return FALSE;
  adi_progress_erase_traces (progress);
  return TRUE;
}

gboolean
adi_wastebasket_empty (AdiProgress *progress, GError **error)
{
  return erase (progress, "DELETE FROM wastebasket", error);
}

void
adi_wastebasket_count_day (AdiProgress *progress)
{
  if (adi_database_get_number (adi_progress_get_database (progress),
                               "SELECT 1 FROM wastebasket" LACKS_TODAY, ""))
    adi_edit_run (progress, write_script,
                  "UPDATE wastebasket SET days = days || ' ' || " ADI_TODAY LACKS_TODAY, NULL);
  if (adi_database_get_number (adi_progress_get_database (progress),
                               "SELECT 1 FROM wastebasket WHERE " DAYS_LEFT " <= 0", ""))
    erase (progress, "DELETE FROM wastebasket WHERE " DAYS_LEFT " <= 0", NULL);
}
