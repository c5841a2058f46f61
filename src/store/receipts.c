#include "receipts.h"

#include "deletions.h"
#include "progress-private.h"

/* A batch's id is its time, or just after the last one's if the clock went back. */
static gint64
open_batch (AdiDatabase *store)
{
  return adi_database_get_number (
      store,
      "SELECT max (id) FROM (SELECT ? AS id UNION SELECT batch + 1 FROM "
      "receipts UNION SELECT id + 1 FROM deletions WHERE kind = 'batches')",
      "x", g_get_real_time ());
}

gboolean
adi_receipts_add (AdiProgress *progress, gint64 *batch, AdiReceipt *receipts, guint count,
                  GError **error)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);

  if (*batch == 0 ||
      adi_database_get_number (store, "SELECT 1 FROM deletions WHERE kind = 'batches' AND id = ?",
                               "x", *batch))
    *batch = open_batch (store);
  for (AdiReceipt *receipt = receipts; receipt < receipts + count; receipt++) {
    gint64 player = adi_schema_find_player (store, receipt->player);
    gboolean is_new = FALSE;

    if (!adi_progress_require (progress, player != ADI_GUEST, ADI_GROUPS_ERROR_GONE))
      break;
    for (guint i = 0; i < receipt->facts->len; i++)
      is_new |=
          adi_facts_write (store, player, &g_array_index (receipt->facts, AdiFact, i), *batch);
    if (is_new || receipt->taught)
      adi_database_run (store, "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?)",
                        "xxxxxxi", player, receipt->name, receipt->phone, receipt->task,
                        receipt->run, *batch, receipt->taught);
    receipt->is_new = is_new;
  }
  return adi_progress_end_edit (progress, error);
}

#define SELECT_ONLY_PUPIL                                                                          \
  "SELECT min (player) * (min (player) = max (player)) FROM receipts WHERE name = ?2 AND player"   \
  " IN (SELECT id FROM players WHERE group_id = (SELECT group_id FROM tasks WHERE id = ?1)) AND "

gint64
adi_receipts_recall (AdiProgress *progress, const AdiReceipt *receipt, gboolean fits_nobody)
{
  gint64 by_run = adi_progress_get_number (
      progress, SELECT_ONLY_PUPIL "task = ?1 AND run = ?3 AND (phone = ?4 OR phone = 0 OR ?4 = 0)",
      "xxxx", receipt->task, receipt->name, receipt->run, receipt->phone);
  /* A phone that has sent for more than two pupils forwards others' work, and tells nothing. */
  gint64 by_name = adi_progress_get_number (
      progress,
      SELECT_ONLY_PUPIL
      "taught AND (phone = ?3 OR phone = 0 OR ?3 = 0)"
      " AND (?4 AND name != 0 OR phone != 0 AND phone = ?3"
      "  AND (SELECT count (DISTINCT player) FROM receipts WHERE phone = ?3) <= 2)",
      "xxxi", receipt->task, receipt->name, receipt->phone, fits_nobody);

  return by_run ?: by_name ?: ADI_NO_PLAYER;
}

gboolean
adi_receipts_come_from_elsewhere (AdiProgress *progress, const AdiReceipt *receipt,
                                  const GArray *unsaved)
{
  /* 0 for no sender, 1 for others alone, and 2 for this one. */
  gint64 nearest = adi_progress_get_number (
      progress,
      "SELECT max (1 + (phone = ?3)) FROM receipts WHERE player = ?1 AND task = ?2 AND phone != 0",
      "xxx", receipt->player, receipt->task, receipt->phone);

  for (guint i = 0; nearest < 2 && i < unsaved->len; i++) {
    const AdiReceipt *other = &g_array_index (unsaved, AdiReceipt, i);

    if (other->player == receipt->player && other->task == receipt->task && other->phone != 0)
      nearest = 1 + (other->phone == receipt->phone);
  }
  return receipt->phone != 0 && nearest == 1;
}

GPtrArray *
adi_receipts_list_batch (AdiProgress *progress, gint64 batch)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress,
      "SELECT title || ': ' || group_concat (name, ', ') FROM"
      " (SELECT DISTINCT t.id, title, p.id, p.name"
      " FROM receipts r, tasks t, players p WHERE batch = ? AND t.id = task AND p.id = r.player"
      " ORDER BY p.name) GROUP BY id ORDER BY title",
      "x", batch);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  while (adi_rows_next (rows))
    g_ptr_array_add (lines, g_strdup (adi_rows_get_text (rows, 0)));
  return lines;
}

AdiBatch
adi_receipts_get_last_batch (AdiProgress *progress)
{
  g_autoptr (AdiRows) row = adi_progress_query (
      progress,
      "SELECT batch, count (DISTINCT player) FROM receipts GROUP BY batch ORDER BY 1 DESC LIMIT 1",
      "");
  gint64 id = adi_rows_next (row) ? adi_rows_get_number (row, 0) : 0;

  return (AdiBatch){ id, id / G_USEC_PER_SEC, id != 0 ? adi_rows_get_number (row, 1) : 0 };
}

gboolean
adi_receipts_undo (AdiProgress *progress, gint64 batch, GError **error)
{
  AdiDatabase *store = adi_progress_begin_edit (progress);
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, batch);

  adi_deletions_set (store, "batches", id, TRUE);
  adi_deletions_sweep (store);
  return adi_progress_end_edit (progress, error);
}

GArray *
adi_receipts_list_editions (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows =
      adi_progress_query (progress,
                          "SELECT task, i.edition FROM tasks t, task_items i"
                          " WHERE task = id AND place = 0 ORDER BY created_at DESC, i.edition DESC",
                          "");
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AdiEditionId));

  while (adi_rows_next (rows)) {
    AdiEditionId id = { adi_rows_get_number (rows, 0), adi_rows_get_number (rows, 1) };

    g_array_append_val (ids, id);
  }
  return ids;
}

gboolean
adi_receipts_lack_tasks (AdiProgress *progress)
{
  return adi_progress_get_number (
             progress, "SELECT 1 FROM deletions WHERE kind = 'tasks' AND changes % 2", "") != 0;
}
