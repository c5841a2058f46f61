#include "progress-support.h"

#define N_KILLS 30

/* What both versions have. Players get new ids, so they go by name. */
#define NAME(id) "(SELECT name FROM players WHERE id = " id ")"
static const char *const queries[] = {
  "SELECT name, name_key, avatar, seen_at FROM players ORDER BY 1",
  "SELECT id, " NAME ("owner") ", game, level, first, moves, saved_at FROM matches ORDER BY 1",
  "SELECT match, place, " NAME ("player") ", name, rival, score FROM seats",
  "SELECT * FROM rounds",
  "SELECT " NAME ("player") ", list, drawn, reviewed FROM decks ORDER BY 1, 2",
  "SELECT " NAME (
      "player") ", game, played, won, winning_attempts, hints FROM totals ORDER BY 1, 2",
  "SELECT " NAME ("player") ", game, number, level, won, attempts, hints, ease, ended_at"
                            " FROM results ORDER BY 1, 2, 3",
  "SELECT " NAME ("player") ", word_key, word, clue, picture, misses, step, due, last_round"
                            " FROM words ORDER BY 1, 2",
};

static char *
describe (const char *suffix)
{
  g_autofree char *store = get_store_path ();
  g_autofree char *path = g_strconcat (store, suffix, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++) {
    g_autofree char *rows = query_file (path, queries[i]);

    g_string_append (text, rows);
  }
  return g_string_free (text, FALSE);
}

static char *
start_from_version_1 (void)
{
  empty_data_folder (NULL, NULL);
  install_fixture ("progress-1.sqlite");
  return describe ("");
}

static void
assert_migrates_whole (const char *before)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *after = describe ("");
  g_autofree char *copy = describe (".version-1");

  assert_trouble (progress, ADI_TROUBLE_NONE);
  assert_rows ("PRAGMA user_version", G_STRINGIFY (ADI_PROGRESS_VERSION) "|");
  assert_rows ("PRAGMA foreign_key_check", "");
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (copy, ==, before);
}

static void
assert_ana_is_there (AdiProgress *progress)
{
  g_autoptr (AdiPlayerReport) report =
      adi_report_get (progress, adi_players_find (progress, "Ana"));

  g_assert_cmpuint (report->games[0].played, ==, 12);
  g_assert_cmpuint (report->words_learnt, ==, 9);
  g_assert_cmpuint (report->words_in_practice, ==, 3);
  g_assert_cmpuint (count_saved_moves (progress, report->player->id), ==, 3);
}

static void
test_version_1_opens_whole (void)
{
  g_autofree char *before = start_from_version_1 ();
  g_autoptr (AdiProgress) progress = NULL;

  assert_migrates_whole (before);
  assert_rows ("SELECT count (*) FROM words WHERE seen_at = 0", "0|");
  progress = adi_progress_open ();
  assert_ana_is_there (progress);
  play_round (progress, adi_players_find (progress, "Ana"), &adi_hangman, "sol", "guess sol");
  assert_trouble (progress, ADI_TROUBLE_NONE);
}

static void
test_a_full_disk_at_any_point (void)
{
  AdiTrouble trouble = ADI_TROUBLE_DISK_FULL;

  for (gint64 room = 0; trouble != ADI_TROUBLE_NONE; room += 12000) {
    g_autofree char *before = start_from_version_1 ();
    AdiProgress *progress;

    limit_file_size (room);
    progress = adi_progress_open ();
    trouble = adi_progress_get_trouble (progress);
    assert_ana_is_there (progress);
    g_object_unref (progress);
    set_full (FALSE);
    g_assert_true (trouble == ADI_TROUBLE_DISK_FULL || trouble == ADI_TROUBLE_NONE);
    assert_migrates_whole (before);
  }
}

static void
open_store (const char *unused)
{
  g_object_unref (adi_progress_open ());
}

static void
test_a_kill_at_any_point (void)
{
  gint64 duration = 0;

  /* The first run is left to finish, and the kills are spread over the time that it took. */
  for (guint i = 0; i <= N_KILLS; i++) {
    g_autofree char *before = start_from_version_1 ();
    Child *child = start_child (open_store, NULL);
    gint64 start = g_get_monotonic_time ();

    if (i > 0) {
      g_usleep (duration * i / N_KILLS);
      kill_child (child);
    }
    g_assert_cmpint (wait_for_child (child), !=, CHILD_FAILED);
    if (i == 0)
      duration = g_get_monotonic_time () - start;
    assert_migrates_whole (before);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/migration/version-1", test_version_1_opens_whole);
  add_test ("/migration/full-disk", test_a_full_disk_at_any_point);
  add_test ("/migration/kills", test_a_kill_at_any_point);
  return run_tests ();
}
