#define _GNU_SOURCE
#include "saved-class.h"

#include "progress-private.h"
#include "schema.h"

#include <fcntl.h>
#include <glib/gstdio.h>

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

/* Each class has the byte at its id in one empty file. A lock ends with its program, however that
 * ends, so a crash leaves nothing stale. */
static int
open_locks (int flags)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "adivina", "classes.lock", NULL);

  return g_open (path, flags | O_CLOEXEC, 0600);
}

int
adi_saved_class_hold (gint64 id)
{
  int locks = open_locks (O_RDWR | O_CREAT);

  /* On a disk that allows no lock, the class goes on without one. */
  fcntl (locks, F_OFD_SETLK, &(struct flock){ .l_type = F_WRLCK, .l_start = id, .l_len = 1 });
  return locks;
}

void
adi_saved_class_release (int hold)
{
  if (hold >= 0)
    g_close (hold, NULL);
}

static gboolean
is_held (gint64 id)
{
  int locks = open_locks (O_RDONLY);
  struct flock lock = { .l_type = F_RDLCK, .l_start = id, .l_len = 1 };
  gboolean held = fcntl (locks, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;

  adi_saved_class_release (locks);
  return held;
}

gint64
adi_saved_class_find_last (AdiProgress *progress)
{
  g_autoptr (AdiRows) rows = adi_database_query (
      adi_progress_get_database (progress),
      "SELECT id FROM classes WHERE saved_at > ? ORDER BY saved_at DESC", "x", get_oldest_kept ());

  while (adi_rows_next (rows))
    if (!is_held (adi_rows_get_number (rows, 0)))
      return adi_rows_get_number (rows, 0);
  return ADI_NO_CLASS;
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
                    " SELECT 1 FROM facts WHERE player = ?1 UNION ALL"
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
