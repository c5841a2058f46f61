#include "flows.h"

static guint
count_learnt (const Fixture *fixture)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (fixture->progress, fixture->ana);

  return report->words_learnt;
}

static void
test_accents_count (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  const AdiNews *news;

  use_list (&fixture, "naturaleza");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .mode = ADI_MODE_WRITE, .secret = "volcán" });
  g_assert_cmpstr (adi_flow_get_dictation (fixture.flow), ==, "volcán");
  news = play (&fixture, "guess bolcan");
  g_assert_cmpuint (news->spelling->rules, ==, 1 << ADI_SPELLING_B_V | 1 << ADI_SPELLING_TILDE);
  g_assert_null (strstr (news->text, "volcán"));
  news = play (&fixture, "guess volcan");
  g_assert_cmpuint (news->spelling->mistakes[0].written_start, ==, 4);
  g_assert_cmpuint (play (&fixture, "guess montaña")->spelling->n_mistakes, ==, 0);
  g_assert_cmpint (play (&fixture, "guess VOLCÁN")->cue, ==, ADI_CUE_WON);
  g_assert_cmpuint (count_learnt (&fixture), ==, 0);
}

static void
test_misspelt_guess_gives_nothing_away (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);

  use_list (&fixture, "naturaleza");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .secret = "volcán" });
  g_assert_null (adi_flow_get_dictation (fixture.flow));
  g_assert_null (play (&fixture, "guess bolcan")->spelling);
  g_assert_cmpint (play (&fixture, "guess volcan")->cue, ==, ADI_CUE_WON);
  g_assert_cmpuint (count_learnt (&fixture), ==, 0);
}

static void
test_writing_follows_a_spelling_list (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);

  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .secret = "casa" });
  play (&fixture, "guess casa");
  g_assert_cmpint (adi_flow_get_next_deal (fixture.flow).mode, ==, ADI_MODE_ALONE);

  use_list (&fixture, "ortografia-b-v");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .secret = "víbora" });
  play (&fixture, "guess vibora");
  deal (&fixture, adi_flow_get_next_deal (fixture.flow));
  g_assert_cmpstr (adi_flow_get_dictation (fixture.flow), ==, "víbora");
  play (&fixture, "guess víbora");
  g_assert_cmpint (adi_flow_get_next_deal (fixture.flow).mode, ==, ADI_MODE_ALONE);
}

static void
test_hinted_word_is_not_learnt (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);

  use_list (&fixture, "naturaleza");
  deal (&fixture, (AdiDeal){ .game = &adi_hangman, .mode = ADI_MODE_WRITE, .secret = "volcán" });
  g_assert_cmpint (play (&fixture, "hint|guess volcán")->cue, ==, ADI_CUE_WON);
  g_assert_cmpuint (count_learnt (&fixture), ==, 0);
}

static void
test_task (void)
{
  g_auto (Fixture) fixture = set_up (TRUE);
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiEnding) ending = NULL;
  AdiTaskPlan plan = {
    .pupil = ADI_NO_PLAYER, .kind = ADI_TASK_WRITE, .title = "B", .language = "es"
  };
  AdiDeal wanted = { 0 };

  plan.group = adi_groups_add (fixture.progress, "3.º B", NULL);
  fixture.ana = adi_groups_add_pupil (fixture.progress, plan.group, "Eva", NULL, NULL);
  adi_flow_free (fixture.flow);
  fixture.flow = open_flow (&fixture, TRUE);
  adi_word_list_add (words, &(AdiEntry){ .word = "víbora" }, NULL);
  adi_word_list_add (words, &(AdiEntry){ .word = "hervir" }, NULL);
  wanted.task = adi_tasks_add_words (fixture.progress, &plan, words, NULL);

  deal (&fixture, wanted);
  g_assert_true (g_str_has_suffix (adi_flow_get_news (fixture.flow, 0)->text, ": ___ora"));
  play (&fixture, "guess bibora");
  restart (&fixture);
  play (&fixture, "guess víbora");
  deal (&fixture, adi_flow_get_next_deal (fixture.flow));
  play (&fixture, "guess hervir");
  ending = adi_flow_get_ending (fixture.flow, 0);
  g_assert_true (ending->ends_task);
  g_assert_true (g_str_has_suffix (ending->details, "You got 1 of 2 right."));
  g_assert_false (adi_flow_deal (fixture.flow, &wanted, NULL));

  /* In hangman too, a word that was misspelt is not right. */
  plan.kind = ADI_TASK_HANGMAN;
  wanted.task = adi_tasks_add_words (fixture.progress, &plan, words, NULL);
  deal (&fixture, wanted);
  play (&fixture, "guess bibora|guess vibora");
  deal (&fixture, wanted);
  play (&fixture, "guess z|guess hervir");
  adi_ending_free (ending);
  ending = adi_flow_get_ending (fixture.flow, 0);
  g_assert_true (g_str_has_suffix (ending->details, "You got 1 of 2 right."));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/writing/accents-count", test_accents_count);
  add_test ("/writing/misspelt-guess", test_misspelt_guess_gives_nothing_away);
  add_test ("/writing/follows-a-spelling-list", test_writing_follows_a_spelling_list);
  add_test ("/writing/hinted-word", test_hinted_word_is_not_learnt);
  add_test ("/writing/task", test_task);
  return run_tests ();
}
