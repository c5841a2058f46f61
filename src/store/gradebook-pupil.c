#include "gradebook.h"
#include "progress-private.h"

static void
free_misspelt (gpointer data)
{
  AdiMisspeltWord *word = data;

  g_free (word->word);
  g_ptr_array_unref (word->written);
  g_ptr_array_unref (word->rules);
  g_free (word);
}

static void
add_once (GPtrArray *texts, const char *text)
{
  if (text != NULL && *text != '\0' &&
      !g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
    g_ptr_array_add (texts, g_strdup (text));
}

/* @written_at is the time of its latest misspelling, in microseconds. */
static AdiMisspeltWord *
new_misspelt (AdiDatabase *database, gint64 pupil, const char *text, const char *key,
              gint64 written_at)
{
  AdiMisspeltWord word = {
    .word = g_strdup (text),
    .written = g_ptr_array_new_with_free_func (g_free),
    .rules = g_ptr_array_new_with_free_func (g_free),
    .written_at = written_at / G_USEC_PER_SEC,
    .put_right =
        adi_database_get_number (
            database, "SELECT written_right_at FROM words WHERE player = ? AND word_key = ?", "xs",
            pupil, key) > written_at,
  };

  return g_memdup2 (&word, sizeof word);
}

GPtrArray *
adi_gradebook_list_misspelt (AdiProgress *progress, gint64 pupil)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  g_autoptr (AdiRows) rows =
      adi_database_query (database,
                          "SELECT word, written, rules, written_at FROM misspellings"
                          " WHERE player = ? ORDER BY written_at DESC",
                          "x", pupil);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func (free_misspelt);

  while (adi_rows_next (rows)) {
    g_autofree char *text = adi_rows_dup_text (rows, 0);
    g_autofree char *key = g_utf8_casefold (text, -1);
    g_autofree char *broken = adi_rows_dup_text (rows, 2);
    g_auto (GStrv) rules = g_strsplit (broken, " ", -1);
    AdiMisspeltWord *word = g_hash_table_lookup (by_key, key);

    if (word == NULL) {
      word = new_misspelt (database, pupil, text, key, adi_rows_get_number (rows, 3));
      g_hash_table_insert (by_key, g_steal_pointer (&key), word);
      g_ptr_array_add (words, word);
    }
    add_once (word->written, adi_rows_get_text (rows, 1));
    for (char **rule = rules; *rule != NULL; rule++)
      add_once (word->rules, *rule);
  }
  return words;
}

static AdiWeek
read_week (AdiDatabase *database, gint64 pupil, GDateTime *monday)
{
  g_autoptr (GDateTime) next = g_date_time_add_weeks (monday, 1);
  AdiWeek week = { .monday = g_date_time_to_unix (monday) };
  g_autoptr (AdiRows) row = adi_database_query (
      database,
      "SELECT * FROM"
      " (SELECT count (*), total (stars) FROM results WHERE player = ?1 AND ended_at BETWEEN ?2 "
      "AND ?3),"
      " (SELECT count (*), total (won != 0) FROM task_results WHERE player = ?1 AND ended_at "
      "BETWEEN ?2 AND ?3),"
      " (SELECT count (*) FROM misspellings WHERE player = ?1 AND written_at BETWEEN ?2 AND ?3),"
      " (SELECT count (*) FROM path_ideas WHERE player = ?1 AND stop != 'daily'"
      " AND mastered_at BETWEEN ?2 AND ?3)",
      "xxx", pupil, week.monday * G_USEC_PER_SEC, g_date_time_to_unix (next) * G_USEC_PER_SEC - 1);

  if (adi_rows_next (row)) {
    week.rounds = adi_rows_get_number (row, 0);
    week.stars = adi_rows_get_number (row, 1);
    week.items_done = adi_rows_get_number (row, 2);
    week.items_right = adi_rows_get_number (row, 3);
    week.misspellings = adi_rows_get_number (row, 4);
    week.ideas_mastered = adi_rows_get_number (row, 5);
  }
  return week;
}

GArray *
adi_gradebook_list_weeks (AdiProgress *progress, gint64 pupil, GDateTime *now, guint n_weeks)
{
  g_autoptr (GDateTime) day = g_date_time_add_days (now, 1 - g_date_time_get_day_of_week (now));
  g_autoptr (GDateTime) latest =
      g_date_time_new (g_date_time_get_timezone (day), g_date_time_get_year (day),
                       g_date_time_get_month (day), g_date_time_get_day_of_month (day), 0, 0, 0);
  GArray *weeks = g_array_new (FALSE, FALSE, sizeof (AdiWeek));

  for (guint back = n_weeks; back-- > 0;) {
    g_autoptr (GDateTime) monday = g_date_time_add_weeks (latest, -(int) back);
    AdiWeek week = read_week (adi_progress_get_database (progress), pupil, monday);

    if (weeks->len > 0 ||
        week.rounds + week.items_done + week.misspellings + week.ideas_mastered > 0)
      g_array_append_val (weeks, week);
  }
  return weeks;
}
