#include "saved-class.h"

#include "progress-private.h"

static gint64
get_oldest_kept (void)
{
  return g_get_real_time () - ADI_SAVED_CLASS_DAYS * G_TIME_SPAN_DAY;
}

static char *
get_locks_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "adivina", "classes.lock", NULL);
}

int
adi_saved_class_hold (gint64 id)
{
  g_autofree char *locks = get_locks_path ();

  return adi_file_lock_number (locks, id);
}

gint64
adi_saved_class_find_last (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress, "SELECT id FROM classes WHERE saved_at > ? ORDER BY saved_at DESC", "x",
      get_oldest_kept ());
  g_autofree char *locks = get_locks_path ();

  while (adi_rows_next (rows))
    if (!adi_file_number_is_locked (locks, adi_rows_get_number (rows, 0)))
      return adi_rows_get_number (rows, 0);
  return ADI_NO_CLASS;
}

GPtrArray *
adi_saved_class_read (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) rows =
      adi_progress_query (progress,
                          "SELECT state, 0 FROM classes WHERE id = ?1 UNION ALL"
                          " SELECT state, id FROM class_pupils WHERE class = ?1 ORDER BY 2",
                          "x", id);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  while (adi_rows_next (rows))
    g_ptr_array_add (texts, adi_rows_dup_text (rows, 0));
  return texts;
}

void
adi_saved_class_write (AdiProgress *progress, gint64 id, guint pupil, char *text)
{
  if (pupil == ADI_WHOLE_CLASS && text == NULL) {
    adi_progress_queue_sql (progress, "DELETE FROM classes WHERE id = ?", "x", id);
  } else if (pupil == ADI_WHOLE_CLASS) {
    adi_progress_queue_sql (progress,
                            "INSERT INTO classes (id, state, saved_at) VALUES (?1, ?2, ?3)"
                            " ON CONFLICT DO UPDATE SET state = ?2, saved_at = ?3",
                            "xsx", id, text, g_get_real_time ());
    adi_progress_queue_sql (progress, "DELETE FROM classes WHERE saved_at < ?", "x",
                            get_oldest_kept ());
  } else if (text == NULL) {
    adi_progress_queue_sql (progress, "DELETE FROM class_pupils WHERE class = ? AND id = ?", "xi",
                            id, pupil);
  } else {
    adi_progress_queue_sql (progress,
                            "INSERT OR REPLACE INTO class_pupils (class, id, state)"
                            " SELECT id, ?, ? FROM classes WHERE id = ?",
                            "isx", pupil, text, id);
  }
  g_free (text);
  adi_progress_write (progress);
}

void
adi_saved_class_forget_idle_player (AdiProgress *progress, gint64 player)
{
  adi_progress_queue_sql (
      progress,
      "DELETE FROM players WHERE id = ?1 AND id > 0 AND group_id = 0 AND NOT EXISTS ("
      "SELECT 1 FROM totals WHERE player = ?1 UNION ALL"
      " SELECT 1 FROM facts WHERE player = ?1 UNION ALL"
      " SELECT 1 FROM matches WHERE owner = ?1 AND class IS NULL)",
      "x", player);
  adi_progress_write (progress);
}
