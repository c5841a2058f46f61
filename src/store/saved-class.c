#include "saved-class.h"

#include "progress-private.h"
#include "schema.h"

typedef struct {
  gint64 id;
  guint pupil;
  char *text;
} Row;

static gint64
get_oldest_kept (void)
{
  return g_get_real_time () - ADI_SAVED_CLASS_DAYS * G_TIME_SPAN_DAY;
}

gint64
adi_saved_class_draw_id (void)
{
  return adi_schema_draw_id ();
}

gint64
adi_saved_class_find_last (AdiProgress *progress)
{
  return adi_database_get_number (
      adi_progress_get_database (progress),
      "SELECT id FROM classes WHERE saved_at > ? ORDER BY saved_at DESC", "x", get_oldest_kept ());
}

GPtrArray *
adi_saved_class_read (AdiProgress *progress, gint64 id)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT state, 0 FROM classes WHERE id = ?1 UNION ALL"
                          " SELECT state, id FROM class_pupils WHERE class = ?1 ORDER BY 2",
                          "x", id);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  while (adi_rows_next (rows))
    g_ptr_array_add (texts, adi_rows_dup_text (rows, 0));
  return texts;
}

static void
write_row (AdiDatabase *database, gpointer data)
{
  const Row *row = data;

  if (row->pupil == ADI_WHOLE_CLASS && row->text == NULL) {
    adi_database_run (database, "DELETE FROM classes WHERE id = ?", "x", row->id);
  } else if (row->pupil == ADI_WHOLE_CLASS) {
    adi_database_run (database,
                      "INSERT INTO classes (id, state, saved_at) VALUES (?1, ?2, ?3)"
                      " ON CONFLICT DO UPDATE SET state = ?2, saved_at = ?3",
                      "xsx", row->id, row->text, g_get_real_time ());
    adi_database_run (database, "DELETE FROM classes WHERE saved_at < ?", "x", get_oldest_kept ());
  } else if (row->text == NULL) {
    adi_database_run (database, "DELETE FROM class_pupils WHERE class = ? AND id = ?", "xi",
                      row->id, row->pupil);
  } else {
    adi_database_run (database,
                      "INSERT OR REPLACE INTO class_pupils (class, id, state)"
                      " SELECT id, ?, ? FROM classes WHERE id = ?",
                      "isx", row->pupil, row->text, row->id);
  }
}

static void
free_row (gpointer row)
{
  g_free (((Row *) row)->text);
  g_free (row);
}

void
adi_saved_class_write (AdiProgress *progress, gint64 id, guint pupil, char *text)
{
  static const AdiChangeKind change = { .write = write_row, .free = free_row };
  Row *row = g_new (Row, 1);

  *row = (Row){ id, pupil, text };
  adi_progress_queue (progress, &change, row);
  adi_progress_write (progress);
}

static void
delete_idle_player (AdiDatabase *database, gpointer player)
{
  adi_database_run (database,
                    "DELETE FROM players WHERE id = ?1 AND id > 0 AND group_id = 0 AND NOT EXISTS ("
                    "SELECT 1 FROM totals WHERE player = ?1 UNION ALL"
                    " SELECT 1 FROM misspellings WHERE player = ?1 UNION ALL"
                    " SELECT 1 FROM path_ideas WHERE player = ?1 UNION ALL"
                    " SELECT 1 FROM matches WHERE owner = ?1 AND class IS NULL)",
                    "x", *(gint64 *) player);
}

void
adi_saved_class_forget_idle_player (AdiProgress *progress, gint64 player)
{
  static const AdiChangeKind change = { .write = delete_idle_player, .free = g_free };

  adi_progress_queue (progress, &change, g_memdup2 (&player, sizeof player));
  adi_progress_write (progress);
}
