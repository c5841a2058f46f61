#include "gradebook.h"
#include "progress-private.h"

static void
free_misspelt (gpointer data)
{
  AdiMisspeltWord *word = data;

  g_free (word->word);
  g_ptr_array_unref (word->written);
  g_free (word);
}

/* The item that @fact is part of: its task's, or else its round. The facts from @first to @end are
 * those of its subject. */
static AdiItem
find_item (const AdiFact *first, const AdiFact *end, const AdiFact *fact)
{
  AdiItem item = { 0 };

  for (const AdiFact *other = first; other < end; other++)
    if (other->task == fact->task && (fact->task != ADI_NO_TASK || other->match == fact->match))
      adi_item_add (&item, other);
  return item;
}

/* NULL if the word was never misspelt. Hangman forgives spelling, so it puts nothing right. */
static AdiMisspeltWord *
gather_word (const AdiFact *first, const AdiFact *end)
{
  AdiMisspeltWord word = { 0 };

  for (gsize i = end - first; i-- > 0;) {
    const AdiFact *fact = &first[i];

    if (fact->kind == ADI_FACT_WON && word.word == NULL && !word.put_right) {
      AdiItem item = find_item (first, end, fact);

      word.put_right = item.written && adi_item_get_outcome (&item) == ADI_OUTCOME_RIGHT;
    }
    if (fact->verdict != ADI_WRITTEN_MISSPELT)
      continue;
    if (word.word == NULL) {
      word.word = g_strdup (fact->word);
      word.written = g_ptr_array_new_with_free_func (g_free);
      word.at_home = fact->at_home;
      word.written_at = fact->at / G_USEC_PER_SEC;
    }
    word.rules |= fact->rules;
    word.patterns |= fact->patterns;
    if (!g_ptr_array_find_with_equal_func (word.written, fact->text, g_str_equal, NULL))
      g_ptr_array_add (word.written, g_strdup (fact->text));
  }
  return word.word != NULL ? g_memdup2 (&word, sizeof word) : NULL;
}

static int
compare_latest_first (gconstpointer first, gconstpointer second)
{
  gint64 a = (*(AdiMisspeltWord *const *) first)->written_at;
  gint64 b = (*(AdiMisspeltWord *const *) second)->written_at;

  return (a < b) - (a > b);
}

GPtrArray *
adi_gradebook_gather_misspelt (const GArray *facts)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (free_misspelt);

  for (guint i = 0; i < facts->len;) {
    const AdiFact *first = &g_array_index (facts, AdiFact, i);
    AdiMisspeltWord *word;

    while (i < facts->len &&
           g_str_equal (g_array_index (facts, AdiFact, i).subject, first->subject))
      i++;
    word = gather_word (first, &g_array_index (facts, AdiFact, i));
    if (word != NULL)
      g_ptr_array_add (words, word);
  }
  g_ptr_array_sort (words, compare_latest_first);
  return words;
}

GPtrArray *
adi_gradebook_list_misspelt (AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GArray) facts = adi_facts_list (progress, pupil, NULL, ADI_ANY_TASK);

  return adi_gradebook_gather_misspelt (facts);
}

GPtrArray *
adi_misspelt_word_list_lessons (const AdiMisspeltWord *word)
{
  GPtrArray *lessons = g_ptr_array_new ();

  for (guint rule = 0; rule < ADI_N_SPELLING_RULES; rule++) {
    guint before = lessons->len;

    if (!(word->rules & 1U << rule))
      continue;
    for (guint pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++)
      if (word->patterns >> pattern & 1 && adi_spelling_pattern_get_rule (pattern) == rule)
        g_ptr_array_add (lessons, (gpointer) adi_spelling_pattern_get_id (pattern));
    if (lessons->len == before)
      g_ptr_array_add (lessons, (gpointer) adi_spelling_rule_get_id (rule));
  }
  return lessons;
}

static void
count_facts (AdiWeek *week, const GArray *facts, gint64 from, gint64 until)
{
  const char *mastered = NULL;

  for (guint i = 0; i < facts->len; i++) {
    const AdiFact *fact = &g_array_index (facts, AdiFact, i);
    gboolean in_week = fact->at >= from && fact->at < until;

    week->misspellings += in_week && fact->verdict == ADI_WRITTEN_MISSPELT;
    /* A stop may have been mastered, and an item ended, on two computers. */
    if (fact->kind == ADI_FACT_MASTERED && g_strcmp0 (mastered, fact->subject) != 0) {
      mastered = fact->subject;
      week->ideas_mastered += in_week;
    }
    if (in_week && fact->task != ADI_NO_TASK &&
        (fact->kind == ADI_FACT_WON || fact->kind == ADI_FACT_LOST)) {
      AdiItem item = adi_item_find (facts, fact->subject, fact->task);

      if (item.ended_at == fact->at)
        adi_mark_add (&week->tasks, &item);
    }
  }
}

static AdiWeek
read_week (AdiDatabase *database, gint64 pupil, const GArray *facts, GDateTime *monday)
{
  g_autoptr (GDateTime) next = g_date_time_add_weeks (monday, 1);
  AdiWeek week = { .monday = g_date_time_to_unix (monday) };
  gint64 from = week.monday * G_USEC_PER_SEC;
  gint64 until = g_date_time_to_unix (next) * G_USEC_PER_SEC;
  g_autoptr (AdiRows) row =
      adi_database_query (database,
                          "SELECT count (*), total (stars) FROM results"
                          " WHERE player = ? AND ended_at >= ? AND ended_at < ?",
                          "xxx", pupil, from, until);

  if (adi_rows_next (row)) {
    week.rounds = adi_rows_get_number (row, 0);
    week.stars = adi_rows_get_number (row, 1);
  }
  count_facts (&week, facts, from, until);
  return week;
}

GArray *
adi_gradebook_list_weeks (AdiProgress *progress, gint64 pupil, GDateTime *now, guint n_weeks)
{
  g_autoptr (GDateTime) day = g_date_time_add_days (now, 1 - g_date_time_get_day_of_week (now));
  g_autoptr (GDateTime) latest =
      g_date_time_new (g_date_time_get_timezone (day), g_date_time_get_year (day),
                       g_date_time_get_month (day), g_date_time_get_day_of_month (day), 0, 0, 0);
  g_autoptr (GArray) facts = adi_facts_list (progress, pupil, NULL, ADI_ANY_TASK);
  GArray *weeks = g_array_new (FALSE, FALSE, sizeof (AdiWeek));

  for (guint back = n_weeks; back-- > 0;) {
    g_autoptr (GDateTime) monday = g_date_time_add_weeks (latest, -(int) back);
    AdiWeek week = read_week (adi_progress_get_database (progress), pupil, facts, monday);

    if (weeks->len > 0 ||
        week.rounds + week.tasks.n_items + week.misspellings + week.ideas_mastered > 0)
      g_array_append_val (weeks, week);
  }
  return weeks;
}
