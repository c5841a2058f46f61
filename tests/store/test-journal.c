#include "../model/alone.h"
#include "error.h"
#include "progress-support.h"

static void
assert_same_match (const AdiMatch *a, const AdiMatch *b)
{
  const AdiMatchSetup *x = adi_match_get_setup (a);
  const AdiMatchSetup *y = adi_match_get_setup (b);

  g_assert_cmpuint (x->n_players, ==, y->n_players);
  g_assert_cmpuint (x->n_rounds, ==, y->n_rounds);
  g_assert_cmpuint (adi_match_get_current (a), ==, adi_match_get_current (b));
  g_assert_cmpint (x->mode, ==, y->mode);
  g_assert_cmpuint (x->contest_length, ==, y->contest_length);
  g_assert_cmpuint (x->contest_played, ==, y->contest_played);
  for (guint i = 0; i < x->n_players; i++) {
    g_assert_cmpstr (x->seats[i].name, ==, y->seats[i].name);
    g_assert_cmpint (x->seats[i].rival, ==, y->seats[i].rival);
    g_assert_cmpuint (x->seats[i].score, ==, y->seats[i].score);
  }
  for (guint i = 0; i < x->n_rounds; i++) {
    g_assert_true (x->rounds[i].game == y->rounds[i].game);
    g_assert_cmpint (x->rounds[i].level, ==, y->rounds[i].level);
    g_assert_cmpstr (x->rounds[i].secret, ==, y->rounds[i].secret);
    g_assert_cmpstr (x->rounds[i].clue, ==, y->rounds[i].clue);
    g_assert_cmpstr (x->rounds[i].picture, ==, y->rounds[i].picture);
    g_assert_cmpstr (x->rounds[i].list_id, ==, y->rounds[i].list_id);
    g_assert_cmpuint (x->rounds[i].length, ==, y->rounds[i].length);
  }
  g_assert_cmpuint (adi_match_count_moves (a), ==, adi_match_count_moves (b));
  for (guint i = 0; i < adi_match_count_moves (a); i++) {
    g_assert_cmpuint (adi_match_get_move (a, i)->player, ==, adi_match_get_move (b, i)->player);
    g_assert_cmpstr (adi_match_get_move (a, i)->text, ==, adi_match_get_move (b, i)->text);
  }
}

static void
test_every_kind_resumes_exactly (void)
{
  static const struct {
    AdiMatchSetup setup;
    const char *moves;
  } cases[] = {
    { { .rounds = { { &adi_hangman, ADI_LEVEL_EASY, "pingüino", .clue = "O'Brien <b>",
                      .picture = "🐧", .list_id = "animales" } },
        .n_rounds = 1,
        .seats = { { .name = "Ana" } },
        .n_players = 1 },
      "guess ñ|hint|clue|guess pingo|guess u" },
    { { .rounds = { { .game = &adi_bulls, .secret = "012" },
                    { .game = &adi_bulls, .secret = "987" } },
        .n_rounds = 2,
        .seats = { { .name = "Ana" }, { NULL, ADI_RIVAL_PERFECT, 2 } },
        .n_players = 2,
        .first = 1 },
      "guess 123|cross 4|guess 456|guess 789" },
    { { .rounds = { { .game = &adi_number, .level = ADI_LEVEL_HARD, .secret = "777" } },
        .n_rounds = 1,
        .seats = { { .name = "Ana" }, { .name = "=1+1", .score = 3 } },
        .n_players = 6,
        .first = 4,
        .mode = ADI_MODE_TEAMS,
        .contest_length = 5,
        .contest_played = 2 },
      "guess 500|guess 750|guess 900" },
    { { .rounds = { { .game = &adi_hangman, .length = 4 } },
        .n_rounds = 1,
        .seats = { { .rival = ADI_RIVAL_GOOD } },
        .n_players = 1 },
      "guess a|reply 2 4|guess s" },
  };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiMatch) match = adi_match_new (&cases[i].setup, NULL);
    g_autoptr (AdiMatch) resumed = NULL;
    AdiJournal *journal = adi_journal_new (progress, match, ana, NULL);

    play (match, journal, cases[i].moves);
    adi_journal_free (journal);
    reopen (&progress);
    g_assert_cmpuint (count_open (progress, ana), ==, i + 1);
    adi_journal_free (resume_latest (progress, ana, &resumed));
    assert_same_match (match, resumed);
  }
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 0);
}

static void
test_only_rounds_left_open_are_offered (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiMatch) match = new_match (&adi_number, "7");
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, ADI_GUEST, NULL);

  adi_journal_save (journal);
  g_clear_pointer (&journal, adi_journal_free);
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 0);

  journal = adi_journal_new (progress, match, ADI_GUEST, NULL);
  play (match, journal, "guess 1");
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 0);
  g_clear_pointer (&journal, adi_journal_free);
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 1);

  g_clear_pointer (&match, adi_match_free);
  journal = resume_latest (progress, ADI_GUEST, &match);
  adi_journal_discard (journal);
  play (match, journal, "guess 7");
  g_clear_pointer (&journal, adi_journal_free);
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 0);
  g_assert_cmpuint (get_game_report (progress, ADI_GUEST, &adi_number).played, ==, 0);
}

static void
test_the_end_is_recorded_once (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  g_autoptr (AdiMatch) match = new_match (&adi_bulls, "1234");
  AdiJournal *journal = adi_journal_new (progress, match, ana, NULL);
  AdiGameReport report;

  play (match, journal, "guess 5678|hint|cross 5|guess 1234");
  adi_journal_save (journal);
  adi_journal_discard (journal);
  adi_journal_free (journal);
  report = get_game_report (progress, ana, &adi_bulls);
  g_assert_cmpuint (report.played, ==, 1);
  g_assert_cmpuint (report.won, ==, 1);
  g_assert_cmpuint (report.winning_attempts, ==, 2);
  g_assert_cmpuint (report.hints, ==, 1);
  g_assert_cmpuint (count_open (progress, ana), ==, 0);
}

static void
test_a_class_race_gives_each_pupil_a_result (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 seats[] = { add_player (progress, "Ana"), add_player (progress, "Beto") };
  AdiMatchSetup setup = {
    .rounds = { { .game = &adi_number, .level = ADI_LEVEL_NORMAL, .secret = "7" } },
    .n_rounds = 1,
    .n_players = 2,
  };
  g_autoptr (AdiMatch) match = adi_match_new (&setup, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, ADI_NO_PLAYER, seats);
  g_autoptr (AdiProgress) other = adi_progress_open ();

  play (match, journal, "guess 50|guess 9|guess 3");
  g_assert_cmpuint (count_open (other, seats[0]), ==, 0);
  play (match, journal, "guess 7");
  g_assert_cmpuint (get_game_report (other, seats[0], &adi_number).played, ==, 1);
  g_assert_cmpuint (get_game_report (other, seats[0], &adi_number).won, ==, 0);
  g_assert_cmpuint (get_game_report (other, seats[1], &adi_number).winning_attempts, ==, 2);
}

static void
test_holding_the_secret_is_no_result (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  play_round (progress, ana, &adi_number, NULL, "guess 50|reply correct");
  g_assert_cmpuint (get_game_report (progress, ana, &adi_number).played, ==, 0);
  g_assert_cmpuint (count_open (progress, ana), ==, 0);
}

static void
test_two_programs_resume_one_match (void)
{
  g_autoptr (AdiProgress) first = adi_progress_open ();
  g_autoptr (AdiProgress) second = adi_progress_open ();
  g_autoptr (AdiMatch) one = NULL;
  g_autoptr (AdiMatch) two = NULL;
  g_autoptr (AdiMatch) seen_one = NULL;
  g_autoptr (AdiMatch) seen_two = NULL;
  g_autoptr (AdiJournal) journal_one = NULL;
  g_autoptr (AdiJournal) journal_two = NULL;

  play_round (first, ADI_GUEST, &adi_number, "7", "guess 50");
  journal_one = resume_latest (first, ADI_GUEST, &one);
  journal_two = resume_latest (second, ADI_GUEST, &two);
  play (one, journal_one, "guess 1");
  play (two, journal_two, "guess 2|guess 3");
  play (one, journal_one, "guess 4");

  adi_journal_free (resume_latest (second, ADI_GUEST, &seen_one));
  adi_journal_free (resume_latest (first, ADI_GUEST, &seen_two));
  assert_same_match (one, seen_one);
  assert_same_match (two, seen_two);
}

static void
test_a_bad_save_is_refused (void)
{
  static const char *const changes[] = {
    "UPDATE matches SET moves = '0 guess x' || char (10)",
    "UPDATE matches SET moves = '7 guess 1' || char (10)",
    "UPDATE matches SET moves = '0'",
    "UPDATE matches SET first = -3",
    "UPDATE rounds SET secret = 'siete'",
    "UPDATE seats SET rival = 'nadie'",
    "UPDATE matches SET mode = 'otro'",
    "DELETE FROM seats",
    "DELETE FROM rounds",
  };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *path = get_store_path ();

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) open = NULL;
    AdiMatch *match = NULL;
    gint64 id;

    play_round (progress, ADI_GUEST, &adi_number, "7", "guess 50");
    run_sql (path, changes[i]);
    open = adi_journal_list_open (progress, ADI_GUEST);
    g_assert_cmpuint (open->len, ==, 1);
    id = g_array_index (open, AdiOpenMatch, 0).id;
    g_assert_null (adi_journal_resume (progress, id, &match, &error));
    g_assert_error (error, ADI_ERROR, ADI_ERROR_BAD_SAVE);
    g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 0);
  }
}

static void
test_task_language_and_stars_are_kept (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  g_autoptr (AdiMatch) match = new_match (&adi_hangman, "sun");
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, ana, NULL);

  adi_journal_set_task (journal, 42);
  adi_journal_set_language (journal, "en");
  play (match, journal, "guess s");
  g_clear_pointer (&journal, adi_journal_free);
  g_clear_pointer (&match, adi_match_free);
  reopen (&progress);
  journal = resume_latest (progress, ana, &match);
  g_assert_cmpint (adi_journal_get_task (journal), ==, 42);
  g_assert_cmpstr (adi_journal_get_language (journal), ==, "en");
  play (match, journal, "guess sun");
  g_assert_cmpuint (get_game_report (progress, ana, &adi_hangman).stars, ==, 3);
  assert_rows ("SELECT word, list, language, due FROM words", "sun,prueba,en,|");
}

static void
test_a_class_keeps_its_matches (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 seats[] = { add_player (progress, "Ana") };
  AdiSetup setup = { .game = &adi_number, .level = ADI_LEVEL_NORMAL, .secret = "7" };
  g_autoptr (AdiMatch) match = new_match_alone (&setup, "Ana", NULL);
  g_autoptr (AdiMatch) next = new_match (&adi_number, "8");
  g_autoptr (AdiMatch) resumed = NULL;
  g_autoptr (AdiJournal) journal = adi_journal_new_in_class (progress, match, 9, "1/a", seats);

  change_store ("INSERT INTO classes VALUES (9, '', 0)");
  adi_journal_save (journal);
  assert_rows ("SELECT class_key, moves FROM matches", "1/a,|");
  adi_progress_begin_batch (progress);
  play (match, journal, "guess 50|guess 7");
  assert_rows ("SELECT moves FROM matches", "|");
  adi_progress_end_batch (progress);
  adi_journal_free (journal);
  g_assert_cmpuint (count_open (progress, seats[0]) + count_open (progress, ADI_GUEST), ==, 0);

  journal = adi_journal_resume_in_class (progress, 9, "1/a", &resumed, NULL);
  assert_same_match (match, resumed);
  adi_journal_save (journal);
  g_assert_cmpuint (count_rounds (progress, seats[0]), ==, 1);
  adi_journal_free (journal);

  journal = adi_journal_new_in_class (progress, next, 9, "1/a", seats);
  adi_journal_save (journal);
  assert_rows ("SELECT secret FROM rounds", "8|");
  play (next, journal, "guess 1");
  adi_match_play (next, 0, "give-up", NULL);
  adi_journal_call_off (journal);
  g_assert_cmpuint (count_rounds (progress, seats[0]), ==, 1);
}

static void
test_a_deleted_players_round_is_kept (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiProgress) other = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  g_autoptr (AdiMatch) match = new_match (&adi_number, "7");
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, ana, NULL);

  play (match, journal, "guess 50");
  g_assert_true (delete_player (other, ana) && adi_progress_flush (other));
  play (match, journal, "guess 25");
  assert_notice (progress, ADI_NOTICE_PLAYER_GONE);
  g_assert_cmpuint (count_saved_moves (other, ADI_GUEST), ==, 2);
  play (match, journal, "guess 7");
  g_assert_cmpuint (count_rounds (other, ADI_GUEST), ==, 1);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/journal/every-kind-resumes-exactly", test_every_kind_resumes_exactly);
  add_test ("/journal/only-rounds-left-open", test_only_rounds_left_open_are_offered);
  add_test ("/journal/end-recorded-once", test_the_end_is_recorded_once);
  add_test ("/journal/class-race", test_a_class_race_gives_each_pupil_a_result);
  add_test ("/journal/holding-the-secret", test_holding_the_secret_is_no_result);
  add_test ("/journal/two-programs-resume", test_two_programs_resume_one_match);
  add_test ("/journal/bad-save", test_a_bad_save_is_refused);
  add_test ("/journal/task-language-and-stars", test_task_language_and_stars_are_kept);
  add_test ("/journal/class", test_a_class_keeps_its_matches);
  add_test ("/journal/deleted-player", test_a_deleted_players_round_is_kept);
  return run_tests ();
}
