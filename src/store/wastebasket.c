#include "wastebasket.h"

#include "catalog.h"
#include "deletions.h"
#include "merge.h"
#include "players.h"
#include "progress-private.h"

/* `days` has the date of the deletion, and then a space and a date for each day that counted. */
#define DAYS_LEFT                                                                                  \
  "(" G_STRINGIFY (ADI_WASTEBASKET_DAYS) " - length (days) / length (' 2000-01-01'))"
#define LACKS_TODAY " WHERE NOT instr (days, " ADI_TODAY ")"

static const char *const kind_ids[ADI_N_DELETED_KINDS] = { "groups", "players", "tasks", "lists" };

static void
free_deleted (gpointer data)
{
  AdiDeleted *deleted = data;

  g_free (deleted->id);
  g_free (deleted->name);
  g_free (deleted->group_name);
  g_free (deleted);
}

static gpointer
read_deleted (AdiRows *row)
{
  AdiDeleted deleted = { 0, adi_rows_dup_text (row, 1), adi_rows_dup_text (row, 2),
                         adi_rows_dup_text (row, 3), adi_rows_get_number (row, 4) };

  for (guint i = 0; i < ADI_N_DELETED_KINDS; i++)
    if (g_strcmp0 (adi_rows_get_text (row, 0), kind_ids[i]) == 0)
      deleted.kind = i;
  return g_memdup2 (&deleted, sizeof deleted);
}

GPtrArray *
adi_wastebasket_list (AdiProgress *progress)
{
  static const char select[] = "SELECT kind, id, name, group_name, max (0, " DAYS_LEFT
                               ") FROM wastebasket ORDER BY rowid DESC";

  return adi_rows_collect (adi_progress_query (progress, select, ""), read_deleted, free_deleted);
}

static gboolean
end_deletion (AdiProgress *progress, AdiDatabase *store, AdiDeletedKind kind, const char *id,
              GError **error)
{
  adi_deletions_set (store, kind_ids[kind], id, TRUE);
  adi_deletions_sweep (store);
  return adi_progress_end_edit (progress, error);
}

gboolean
adi_wastebasket_add (AdiProgress *progress, AdiDeletedKind kind, gint64 id, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  AdiDatabase *store = adi_progress_begin_edit (progress);
  gint64 found =
      adi_database_get_number (store,
                               "SELECT id FROM groups WHERE ?1 = 'groups' AND id = ?2"
                               " UNION SELECT id FROM players WHERE ?1 = 'players' AND id = ?2"
                               " UNION SELECT id FROM tasks WHERE ?1 = 'tasks' AND id = ?2",
                               "sx", kind_ids[kind], id);

  adi_progress_require (progress, found != 0, ADI_GROUPS_ERROR_GONE);
  return end_deletion (progress, store, kind, number, error);
}

static gboolean
holds (AdiDatabase *store, AdiDeletedKind kind, const char *id)
{
  return adi_database_get_number (store, "SELECT 1 FROM wastebasket WHERE kind = ? AND id = ?",
                                  "ss", kind_ids[kind], id);
}

static gboolean
take_out (AdiProgress *progress, AdiDeletedKind kind, const char *id, GError **error)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);
  gboolean found = adi_progress_require (progress, holds (store, kind, id), ADI_GROUPS_ERROR_GONE);

  if (found && kind == ADI_DELETED_LIST) {
    adi_deletions_set (store, "lists", id, FALSE);
    adi_database_run (store, "DELETE FROM wastebasket WHERE kind = 'lists' AND id = ?", "s", id);
  } else if (found) {
    adi_merge_put_back (store, kind_ids[kind], id);
    adi_progress_require (progress, !holds (store, kind, id), ADI_GROUPS_ERROR_DAMAGED);
    adi_progress_require (
        progress, adi_database_get_number (store, ADI_COUNT_PLAYERS, "") <= ADI_MAX_STORED_PLAYERS,
        ADI_GROUPS_ERROR_NO_ROOM);
  }
  return adi_progress_end_edit (progress, error);
}

/* A list is written in its new place before it leaves the old one, so a kill loses none. */
gboolean
adi_wastebasket_add_list (AdiProgress *progress, const char *id, GError **error)
{
  g_autofree char *contents = adi_catalog_format (id, error);
  AdiDatabase *store;

  if (contents == NULL)
    return FALSE;
  store = adi_progress_begin_edit (progress);
  adi_deletions_keep_list (store, id, contents);
  if (!end_deletion (progress, store, ADI_DELETED_LIST, id, error))
    return FALSE;
  if (adi_catalog_delete (id, error))
    return TRUE;
  take_out (progress, ADI_DELETED_LIST, id, NULL);
  return FALSE;
}

static gboolean
restore_file (AdiProgress *progress, const char *id, GError **error)
{
  g_autoptr (AdiRows) row = adi_progress_query (
      progress, "SELECT contents FROM wastebasket WHERE kind = 'lists' AND id = ?", "s", id);

  return !adi_rows_next (row) || adi_catalog_restore (id, adi_rows_get_text (row, 0) ?: "", error);
}

gboolean
adi_wastebasket_put_back (AdiProgress *progress, AdiDeletedKind kind, const char *id,
                          GError **error)
{
  return (kind != ADI_DELETED_LIST || restore_file (progress, id, error)) &&
         take_out (progress, kind, id, error);
}

static gboolean
erase (AdiProgress *progress, const char *script, GError **error)
{
  adi_database_run_script (adi_progress_begin_edit (progress), script);
  if (!adi_progress_end_edit (progress, error))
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
  if (adi_progress_get_number (progress, "SELECT 1 FROM wastebasket" LACKS_TODAY, "")) {
    adi_database_run_script (adi_progress_begin_edit (progress),
                             "UPDATE wastebasket SET days = days || ' ' || " ADI_TODAY LACKS_TODAY);
    adi_progress_end_edit (progress, NULL);
  }
  if (adi_progress_get_number (progress, "SELECT 1 FROM wastebasket WHERE " DAYS_LEFT " <= 0", ""))
    erase (progress, "DELETE FROM wastebasket WHERE " DAYS_LEFT " <= 0", NULL);
}
