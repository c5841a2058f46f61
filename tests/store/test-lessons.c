#include "lesson.h"
#include "school.h"
#include "spelling-gaps.h"

#define MIN_WORDS 20

static AdiWordList *all_words;

/* What the gradebook calls the mistake. */
static void
assert_diagnosis (const AdiLessonGuide *guide, const char *word)
{
  guint64 spot = 0;
  g_autofree char *slip = adi_lesson_guide_misspell (guide, word, &spot);
  AdiSpelling spelling = adi_fact_check_word (word, slip ?: word, "es", TRUE);
  g_autoptr (GPtrArray) named = adi_misspelt_word_list_lessons (
      &(AdiMisspeltWord){ .rules = spelling.rules, .patterns = spelling.patterns });

  if (named->len != 1 || spot == 0 || spot >> g_utf8_strlen (word, -1) != 0)
    g_test_fail_printf ("«%s» does not exercise %s", word, guide->id);
  else if (g_str_equal (guide->id, "tilde"))
    g_assert_cmpuint (spelling.rules, ==, 1U << ADI_SPELLING_TILDE);
  else
    g_assert_cmpstr (named->pdata[0], ==, guide->id);
}

static void
test_words (gconstpointer id)
{
  const AdiLessonGuide *guide = adi_lesson_guide_find (id);
  g_autoptr (AdiWordList) words = adi_lesson_words_select (guide, all_words);
  g_autoptr (GArray) examples = adi_lesson_guide_list_examples (guide);

  g_test_message ("%u words", adi_word_list_get_size (words));
  if (adi_word_list_get_size (words) < MIN_WORDS)
    g_test_fail_printf ("%s has %u words", guide->id, adi_word_list_get_size (words));
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    g_assert_cmpstr (adi_word_list_get (words, i)->clue, !=, "");
    assert_diagnosis (guide, adi_word_list_get (words, i)->word);
  }
  g_assert_cmpuint (examples->len, >=, 3);
  for (guint i = 0; i < examples->len; i++)
    assert_diagnosis (guide, g_array_index (examples, AdiExample, i).word);
}

static GPtrArray *
list_lessons (AdiProgress *progress, gint64 group)
{
  return adi_lessons_list (progress, group, g_get_real_time () / G_USEC_PER_SEC);
}

/* Each lesson as "id: pupil misspellings, ... pupil gain before after, ...". */
static void
assert_lessons (AdiProgress *progress, gint64 group, const char *expected)
{
  static const char *const gains[] = { "improved", "not yet", "unknown", "pending" };
  g_autoptr (GPtrArray) lessons = list_lessons (progress, group);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lessons->len; i++) {
    const AdiGroupLesson *lesson = lessons->pdata[i];

    g_string_append_printf (text, "%s:", lesson->guide->id);
    for (guint p = 0; p < lesson->pupils->len; p++) {
      const AdiLessonPupil *pupil = &g_array_index (lesson->pupils, AdiLessonPupil, p);

      if (lesson->results->len == 0)
        g_string_append_printf (text, " %s %s,", pupil->pupil->name,
                                (char *) pupil->written->pdata[0]);
      else
        g_string_append_printf (text, " %s,", pupil->pupil->name);
    }
    for (guint r = 0; r < lesson->results->len; r++) {
      const AdiLessonResult *result = &g_array_index (lesson->results, AdiLessonResult, r);

      g_string_append_printf (text, " %s %s %u/%u %u/%u,", result->pupil->name, gains[result->gain],
                              result->before.right, result->before.tried, result->after.right,
                              result->after.tried);
    }
    g_string_append_c (text, '\n');
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_ranking (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 beto = add_pupil (progress, group, "Beto");
  gint64 ciro = add_pupil (progress, group, "Ciro");

  assert_lessons (progress, group, "");
  write_in_task (progress, ADI_NO_TASK, ana, "campeón", "guess canpeón|guess campeon|give-up");
  write_word (progress, beto, "campo", "canpo");
  write_word (progress, ciro, "tambor", "tanbor");
  write_word (progress, beto, "sofá", "sofa");
  write_word (progress, ciro, "huevo", "uevo");
  write_word (progress, ciro, "hueso", "ueso");
  write_word (progress, ana, "queso", "keso");
  write_word (progress, add_pupil (progress, add_group (progress, "B"), "Dora"), "queso", "keso");
  write_word (progress, ciro, "hueso", NULL);
  assert_lessons (progress, group,
                  "mp-mb: Ana canpeón, Beto canpo, Ciro tanbor,\n"
                  "aguda: Ana campeon, Beto sofa,\n"
                  "hie-hue: Ciro uevo,\n");
}

/* Sets the first lesson's task for @expected pupils, and returns the group's latest. */
static gint64
assign (AdiProgress *progress, gint64 group, guint expected)
{
  g_autoptr (GPtrArray) lessons = list_lessons (progress, group);
  g_autoptr (GPtrArray) tasks = NULL;
  guint n_pupils;

  g_assert_true (adi_lesson_assign (progress, lessons->pdata[0], "Lección", &n_pupils, NULL));
  g_assert_cmpuint (n_pupils, ==, expected);
  /* A second click, on a page that has not been redrawn. */
  g_assert_true (adi_lesson_assign (progress, lessons->pdata[0], "Lección", &n_pupils, NULL));
  g_assert_cmpuint (n_pupils, ==, 0);
  tasks = adi_tasks_list (progress, group);
  return ((AdiTask *) tasks->pdata[0])->id;
}

/* She writes the @known words well. Of the others, she misses the first @n_missed, and asks for a
 * hint at the next @n_hinted. */
static void
do_lesson (AdiProgress *progress, gint64 task, gint64 pupil, const char *known, int n_missed,
           int n_hinted)
{
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, task);

  for (guint i = 0; i < items->len; i++) {
    const char *word = ((AdiTaskItem *) items->pdata[i])->text;
    g_autofree char *slip = adi_lesson_guide_misspell (adi_lesson_guide_find ("mp-mb"), word, NULL);
    gboolean is_new = strstr (known, word) == NULL;
    g_autofree char *moves = NULL;

    if (is_new && n_missed-- > 0)
      moves = g_strdup_printf ("guess %s|guess %s", slip, word);
    else
      moves = g_strconcat (is_new && n_hinted-- > 0 ? "uncover|" : "", "guess ", word, NULL);
    write_in_task (progress, task, pupil, word, moves);
  }
}

static void
test_story (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  gint64 beto = add_pupil (progress, group, "Beto");
  gint64 ciro = add_pupil (progress, group, "Ciro");
  gint64 dora = add_pupil (progress, group, "Dora");
  gint64 task;

  write_word (progress, ana, "campo", "canpo");
  write_word (progress, ana, "sombra", NULL);
  write_word (progress, ana, "sol", NULL);
  write_word (progress, beto, "bomba", "bonba");
  write_word (progress, ciro, "campo", "canpo");
  write_word (progress, dora, "campo", NULL);
  task = assign (progress, group, 3);
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 1);
  g_assert_cmpuint (count_open_tasks (progress, dora), ==, 0);
  assert_lessons (progress, group,
                  "mp-mb: Ana, Beto, Ciro, Ana pending 1/2 0/0, Beto pending 0/1 0/0,"
                  " Ciro pending 0/1 0/0,\n");

  /* Beto has learnt the list and not the rule, and Ciro's hints leave too little to go by. */
  do_lesson (progress, task, ana, "campo bomba", 1, 0);
  do_lesson (progress, task, beto, "campo bomba", 4, 0);
  do_lesson (progress, task, ciro, "campo bomba", 0, 4);
  assert_lessons (progress, group,
                  "mp-mb: Beto, Ana improved 1/2 5/6, Beto not yet 0/1 2/6,"
                  " Ciro unknown 0/1 2/2,\n");

  g_assert_cmpint (assign (progress, group, 1), !=, task);
  g_assert_cmpuint (count_open_tasks (progress, ana), ==, 0);
  g_assert_cmpuint (count_open_tasks (progress, beto), ==, 1);
}

static void
test_choice (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = add_pupil (progress, group, "Ana");
  const AdiLessonGuide *guide = adi_lesson_guide_find ("mp-mb");
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autoptr (AdiWordList) all = adi_lesson_words_select (guide, all_words);
  g_autoptr (GPtrArray) share = adi_lesson_words_get_share (guide, all, ADI_LESSON_WORDS_FOR_TASK);
  const char *seen = ((AdiEntry *) share->pdata[0])->word;
  g_autoptr (AdiWordList) words = NULL;
  g_autoptr (AdiWordList) sheet = NULL;
  g_autoptr (AdiGroupLesson) lesson = NULL;
  g_autofree guint64 *gaps = NULL;

  adi_players_set_age (progress, ana, ADI_AGE_6_TO_7);
  write_word (progress, ana, "bomba", "bonba");
  write_word (progress, ana, seen, NULL);
  adi_players_set_level (progress, ana, adi_game_get_usual (), ADI_LEVEL_EASY);
  words = adi_tasks_get_words (progress, assign (progress, group, 1));
  g_assert_cmpuint (adi_word_list_get_size (words), ==, 7);
  g_assert_cmpstr (adi_word_list_get (words, 0)->word, ==, "bomba");
  g_assert_cmpstr (adi_word_list_get (words, 0)->clue, ==, "Una pista.");
  g_assert_null (adi_word_list_find (words, seen));
  g_assert_cmpint (adi_word_list_find (all, adi_word_list_get (words, 1)->word)->level, ==,
                   ADI_LEVEL_EASY);

  /* The worksheet gives away none of the task's new words, and its gaps are at M or N. */
  lesson = adi_lesson_read (progress, group, guide);
  sheet = adi_lesson_make_worksheet (progress, lesson, &gaps);
  g_assert_cmpuint (adi_word_list_get_size (sheet), ==, 16);
  for (guint i = 0; i < adi_word_list_get_size (sheet); i++) {
    const char *word = adi_word_list_get (sheet, i)->word;

    g_assert_true ((adi_word_list_find (words, word) != NULL) == (i == 0));
    g_assert_cmpint (__builtin_popcountll (gaps[i]), ==, 1);
    g_string_append_c (answers, *g_utf8_offset_to_pointer (word, __builtin_ctzll (gaps[i])));
  }
  g_assert_cmpstr (answers->str, ==, "mmmmmmmmmmmmmnnn");
}

static void
test_a_sheet_on_h_has_words_with_none (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiGroupLesson) lesson =
      adi_lesson_read (progress, add_group (progress, "3.º A"), adi_lesson_guide_find ("hum"));
  g_autofree guint64 *spots = NULL;
  g_autoptr (AdiWordList) sheet = adi_lesson_make_worksheet (progress, lesson, &spots);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) words = adi_gapped_words_draw (sheet, "es", spots, ADI_LEVEL_NORMAL, rand);
  guint n_without = 0;

  for (guint i = 0; i < words->len; i++) {
    const AdiGappedWord *word = &g_array_index (words, AdiGappedWord, i);
    gboolean has_h = *word->entry->word == 'h';

    g_assert_cmpuint (word->gaps, ==, has_h ? 3 : 1);
    g_assert_cmpint (adi_gapped_word_shares_blank (word, 1), ==, has_h);
    n_without += !has_h;
  }
  g_assert_cmpuint (n_without, ==, 4);
  g_assert_cmpuint (words->len, >=, 12);
}

static void
test_a_wide_blank_suggests_nothing_rude (void)
{
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) words = NULL;

  adi_word_list_add (list, &(AdiEntry){ .word = "horno" }, NULL);
  adi_word_list_add (list, &(AdiEntry){ .word = "elefante" }, NULL);
  words = adi_gapped_words_draw (list, "es", (guint64[]){ 1, 1 }, ADI_LEVEL_NORMAL, rand);
  g_assert_cmpuint (words->len, ==, 1);
  g_assert_cmpstr (g_array_index (words, AdiGappedWord, 0).entry->word, ==, "elefante");
}

static void
add_words_test (const char *id)
{
  g_autofree char *path = g_strconcat ("/lessons/words/", id, NULL);

  g_test_add_data_func (path, id, test_words);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  all_words = adi_lesson_words_load ();
  for (guint pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++)
    add_words_test (adi_spelling_pattern_get_id (pattern));
  for (guint rule = 0; rule < ADI_N_SPELLING_RULES; rule++)
    add_words_test (adi_spelling_rule_get_id (rule));
  add_test ("/lessons/ranking", test_ranking);
  add_test ("/lessons/story", test_story);
  add_test ("/lessons/silent-h", test_a_sheet_on_h_has_words_with_none);
  add_test ("/lessons/wide-blank", test_a_wide_blank_suggests_nothing_rude);
  add_test ("/lessons/choice", test_choice);
  return run_tests ();
}
