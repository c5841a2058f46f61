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
  g_assert_cmpuint (play (&fixture, "guess mnbmnb")->spelling->n_mistakes, ==, 0);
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

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/writing/accents-count", test_accents_count);
  add_test ("/writing/misspelt-guess", test_misspelt_guess_gives_nothing_away);
  add_test ("/writing/follows-a-spelling-list", test_writing_follows_a_spelling_list);
  add_test ("/writing/hinted-word", test_hinted_word_is_not_learnt);
  return run_tests ();
}
