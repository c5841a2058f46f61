#include "report.h"
#include "school.h"

/* Each topic as "id: pupil right/tried grade, ...", in order. */
static void
assert_topics (const AdiGradebook *book, AdiTopicKind kind, const char *expected)
{
  static const char *const grades[] = { "weak", "not begun", "fair", "good" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < book->topics[kind]->len; i++) {
    const AdiTopic *topic = book->topics[kind]->pdata[i];

    g_string_append_printf (text, "%s:", topic->task != NULL ? topic->task->title : topic->id);
    for (guint m = 0; m < topic->marks->len; m++) {
      const AdiScore *mark = &g_array_index (topic->marks, AdiScore, m);

      g_string_append_printf (text, " %s %u/%u %s,", mark->pupil->name, mark->right, mark->tried,
                              grades[mark->grade]);
    }
    g_string_append_c (text, '\n');
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
put_idea (AdiProgress *progress, gint64 pupil, char *stop, guint solved, guint tried,
          gboolean mastered)
{
  AdiFact fact = { .game = &adi_bulls, .subject = stop };

  for (guint i = 0; i < tried + mastered; i++) {
    fact.kind = i < solved ? ADI_FACT_SOLVED : i < tried ? ADI_FACT_MISSED : ADI_FACT_MASTERED;
    adi_facts_add (progress, pupil, &fact);
  }
}

static void
test_tasks (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 task = add_task (progress, group, ADI_NO_PLAYER, "sol mar pan luz");
  gint64 ana = add_pupil (progress, group, "Ana");
  g_autoptr (AdiGradebook) book = NULL;
  g_autoptr (AdiGradebook) own = NULL;

  do_task (progress, task, ana, "1111");
  do_task (progress, task, add_pupil (progress, group, "Beto"), "1h01");
  do_task (progress, task, add_pupil (progress, group, "Ciro"), "01");
  add_task (progress, group, add_pupil (progress, group, "Dora"), "río");
  do_task (progress, task, add_pupil (progress, group, "Eva"), "0011");
  do_task (progress, task, add_pupil (progress, group, "Fede"), "000");
  book = adi_gradebook_new_for_group (progress, group);
  assert_topics (book, ADI_TOPIC_TASK,
                 "río: Dora 0/0 not begun,\n"
                 "sol mar pan luz: Fede 0/6 weak, Eva 4/8 weak, Dora 0/0 not begun,"
                 " Ciro 2/4 fair, Beto 5/8 good, Ana 8/8 good,\n");
  adi_gradebook_put_results_first (book);
  g_assert_cmpint (((AdiTopic *) book->topics[ADI_TOPIC_TASK]->pdata[0])->task->id, ==, task);
  own = adi_gradebook_new_for_pupil (progress, ana);
  assert_topics (own, ADI_TOPIC_TASK, "sol mar pan luz: Ana 8/8 good,\n");
}

static void
test_spelling (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 eva = add_pupil (progress, group, "Eva");
  g_autoptr (AdiGradebook) book = NULL;
  g_autoptr (GPtrArray) misspelt = NULL;
  g_autoptr (AdiWordList) review = NULL;
  const AdiWordLanguage *language;
  const AdiMisspeltWord *latest;

  write_word (progress, add_pupil (progress, add_group (progress, "B"), "Ana"), "gente", "jente");
  write_word (progress, ana, "hervir", "ervir");
  write_word (progress, ana, "volcán", "volcan");
  write_word (progress, ana, "hervir", NULL);
  write_word (progress, eva, "víbora", "bíbora");
  write_word (progress, eva, "volcán", "volcan");
  write_word (progress, eva, "volcán", "bolcán");
  /* Hangman forgives spelling, so a win there puts nothing right. */
  play_round (progress, eva, &adi_hangman, "víbora", "guess víbora");

  book = adi_gradebook_new_for_group (progress, group);
  assert_topics (book, ADI_TOPIC_RULE,
                 "b-v: Eva 0/2 weak,\naguda: Ana 0/1 fair, Eva 0/1 fair,\nh: Ana 1/1 good,\n");
  misspelt = adi_gradebook_list_misspelt (progress, eva);
  latest = misspelt->pdata[0];
  g_assert_cmpuint (misspelt->len, ==, 2);
  g_assert_cmpuint (latest->written->len, ==, 2);
  g_assert_cmpstr (latest->written->pdata[0], ==, "bolcán");

  review = adi_review_words_choose (progress, book, &language);
  g_assert_cmpstr (language->id, ==, "es");
  g_assert_cmpuint (adi_word_list_get_size (review), ==, 2);
  g_assert_cmpstr (adi_word_list_get (review, 0)->word, ==, "volcán");
  g_assert_cmpstr (adi_word_list_get (review, 0)->clue, ==, "Una pista.");
  g_assert_cmpstr (adi_word_list_get (review, 1)->word, ==, "víbora");
}

static void
test_ideas (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_pupil (progress, ADI_NO_GROUP, "Ana");
  gint64 eva = add_pupil (progress, ADI_NO_GROUP, "Eva");
  g_autoptr (AdiGradebook) book = NULL;

  put_idea (progress, ana, "bulls", 3, 9, TRUE);
  put_idea (progress, eva, "bulls", 0, 2, FALSE);
  put_idea (progress, ana, "cows", 15, 22, FALSE);
  put_idea (progress, eva, "cows", 2, 8, FALSE);
  book = adi_gradebook_new_for_group (progress, ADI_NO_GROUP);
  assert_topics (book, ADI_TOPIC_IDEA,
                 "cows: Eva 2/8 weak, Ana 15/22 weak,\nbulls: Eva 0/2 fair, Ana 3/9 good,\n");
}

static void
test_weeks (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (-6 * 3600);
  g_autoptr (GDateTime) monday = g_date_time_new (zone, 2026, 9, 7, 0, 0, 0);
  g_autoptr (GDateTime) sunday_night = g_date_time_new (zone, 2026, 9, 27, 23, 30, 0);
  g_autofree char *path = get_store_path ();
  gint64 start = g_date_time_to_unix (monday) * G_USEC_PER_SEC;
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  g_autofree char *sql = g_strdup_printf (
      "UPDATE results SET ended_at = %" G_GINT64_FORMAT ", stars = 2;"
      "UPDATE facts SET at = iif (task = 0, %" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")",
      start, start + 7 * G_TIME_SPAN_DAY - 1, start + 14 * G_TIME_SPAN_DAY);
  g_autoptr (GArray) weeks = NULL;
  const AdiWeek *week;

  write_word (progress, ana, "hervir", "ervir");
  do_task (progress, add_task (progress, group, ADI_NO_PLAYER, "sol mar pan"), ana, "101");
  run_sql (path, sql);
  weeks = adi_gradebook_list_weeks (progress, ana, sunday_night, 8);
  week = (AdiWeek *) weeks->data;
  g_assert_cmpuint (weeks->len, ==, 3);
  g_assert_cmpint (week[0].monday, ==, g_date_time_to_unix (monday));
  g_assert_cmpuint (week[0].rounds, ==, 3);
  g_assert_cmpuint (week[0].stars, ==, 6);
  g_assert_cmpuint (week[0].misspellings, ==, 1);
  g_assert_cmpuint (week[1].rounds + week[1].misspellings + week[1].tasks.n_items, ==, 0);
  g_assert_cmpuint (week[2].tasks.n_items, ==, 3);
  g_assert_cmpuint (week[2].tasks.outcomes[ADI_OUTCOME_RIGHT], ==, 2);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/gradebook/tasks", test_tasks);
  add_test ("/gradebook/spelling", test_spelling);
  add_test ("/gradebook/ideas", test_ideas);
  add_test ("/gradebook/weeks", test_weeks);
  return run_tests ();
}
