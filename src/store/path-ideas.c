#include "path-ideas.h"

#include "progress-private.h"

typedef struct {
  gint64 player;
  AdiIdea idea;
  char stop[];
} Change;

gint64
adi_path_ideas_get_time (void)
{
  return g_get_real_time ();
}

/* A backup may hold any number, and a count is never below zero. */
static guint
get_count (AdiRows *row, int column)
{
  gint64 count = adi_rows_get_number (row, column);

  return CLAMP (count, 0, G_MAXINT / 2);
}

AdiIdea
adi_path_ideas_get (AdiProgress *progress, gint64 player, const char *stop)
{
  g_autoptr (AdiRows) row =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT tried, solved, step, best, mastered_at, seen_at FROM path_ideas"
                          " WHERE player = ? AND stop = ?",
                          "xs", player, stop);

  if (!adi_rows_next (row))
    return (AdiIdea){ 0 };
  return (AdiIdea){
    .tried = get_count (row, 0),
    .solved = get_count (row, 1),
    .step = get_count (row, 2),
    .best = get_count (row, 3),
    .mastered_at = adi_rows_get_number (row, 4),
    .seen_at = adi_rows_get_number (row, 5),
  };
}

/* The player may have been merged into another, who keeps whatever was theirs. */
static void
write_idea (AdiDatabase *database, gpointer data)
{
  const Change *change = data;
  const AdiIdea *idea = &change->idea;

  adi_database_run (database,
                    "INSERT INTO path_ideas (player, stop, tried, solved, step, best, mastered_at,"
                    " seen_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, nullif (?7, 0), ?8)"
                    " ON CONFLICT DO UPDATE SET tried = max (tried, ?3), solved = max (solved, ?4),"
                    " step = ?5, best = max (best, ?6), seen_at = ?8,"
                    " mastered_at = coalesce (mastered_at, excluded.mastered_at)",
                    "xsiiiixx", adi_players_resolve (database, change->player), change->stop,
                    idea->tried, idea->solved, idea->step, idea->best, idea->mastered_at,
                    idea->seen_at);
}

void
adi_path_ideas_set (AdiProgress *progress, gint64 player, const char *stop, const AdiIdea *idea)
{
  static const AdiChangeKind kind = { .write = write_idea, .free = g_free };
  gsize size = strlen (stop) + 1;
  Change *change = g_malloc (sizeof (Change) + size);

  change->player = player;
  change->idea = *idea;
  memcpy (change->stop, stop, size);
  adi_progress_queue (progress, &kind, change);
  adi_progress_write (progress);
}
