#include "backup-support.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define PAGE_BYTES 4096
#define N_PLAYERS 20
#define ROUNDS_EACH 40

/* Ana and the others have each won their rounds, and Ana has one open. */
static gint64
create_store (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  for (guint i = 0; i < N_PLAYERS; i++) {
    g_autofree char *name = g_strdup_printf ("Pupil %u", i);
    gint64 player = i == 0 ? ana : add_player (progress, name);

    adi_progress_begin_batch (progress);
    for (guint round = 0; round < ROUNDS_EACH; round++)
      play_round (progress, player, &adi_number, "7", "guess 7");
    adi_progress_end_batch (progress);
  }
  play_round (progress, ana, &adi_bulls, "1234", "guess 5678");
  return ana;
}

static void
overwrite (gsize from, gsize size)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *junk = g_strnfill (size, 'x');
  int file = g_open (path, O_WRONLY, 0);

  g_assert_cmpint (pwrite (file, junk, size, (off_t) from), ==, (gssize) size);
  g_close (file, NULL);
}

static guint
ask (const char *sql)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *answer = query_file (path, sql);

  return g_ascii_strtoull (answer, NULL, 10);
}

/* A backup reads every page, so it meets any damage. */
static AdiProgress *
open_and_rescue (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *backup = get_backup_path ();
  g_autoptr (GBytes) damaged = read_file (path);
  g_autoptr (GBytes) kept = NULL;
  AdiProgress *progress = adi_progress_open ();

  back_up (progress, backup);
  assert_trouble (progress, ADI_TROUBLE_SET_ASIDE);
  kept = read_file (adi_progress_get_set_aside_path (progress));
  g_assert_true (g_bytes_equal (kept, damaged));
  reopen (&progress);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  assert_rows ("PRAGMA integrity_check", "ok|");
  assert_rows ("PRAGMA foreign_key_check", "");
  return progress;
}

static void
assert_all_rounds (AdiProgress *progress)
{
  g_autoptr (GPtrArray) players = adi_players_list (progress);

  g_assert_cmpuint (players->len, ==, N_PLAYERS);
  for (guint i = 0; i < players->len; i++)
    g_assert_cmpuint (count_rounds (progress, ((AdiPlayer *) players->pdata[i])->id), ==,
                      ROUNDS_EACH);
}

static void
test_one_bad_page (gpointer fixture, gconstpointer name)
{
  gint64 ana = create_store ();
  g_autofree char *sql =
      g_strdup_printf ("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", (const char *) name);
  g_autoptr (AdiProgress) progress = NULL;

  overwrite ((gsize) (ask (sql) - 1) * PAGE_BYTES, PAGE_BYTES);
  progress = open_and_rescue ();
  assert_all_rounds (progress);
  g_assert_cmpint (adi_players_find (progress, "Ana"), ==, ana);
  g_assert_cmpuint (count_saved_moves (progress, ana), ==, 1);
}

static void
test_results_past_a_bad_page_are_reached (void)
{
  g_autoptr (AdiProgress) progress = NULL;
  guint n_pages;

  create_store ();
  n_pages = ask ("PRAGMA page_count");
  overwrite ((gsize) (n_pages - 2) * PAGE_BYTES, PAGE_BYTES);
  overwrite ((gsize) (n_pages - 6) * PAGE_BYTES, PAGE_BYTES);
  progress = open_and_rescue ();
  assert_all_rounds (progress);
  /* A page holds under 90 of them. */
  g_assert_cmpuint (ask ("SELECT count (*) FROM results"), >, N_PLAYERS * ROUNDS_EACH - 2 * 90);
}

static void
test_tables_named_before_a_bad_page_are_reached (void)
{
  gint64 ana = create_store ();
  guint last_of_schema = ask ("SELECT max (pageno) FROM dbstat WHERE name = 'sqlite_schema'");
  g_autoptr (AdiProgress) progress = NULL;

  overwrite ((gsize) (last_of_schema - 1) * PAGE_BYTES, PAGE_BYTES);
  progress = open_and_rescue ();
  g_assert_cmpint (adi_players_find (progress, "Ana"), ==, ana);
}

static void
test_other_damage (gpointer fixture, gconstpointer kind)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = NULL;

  create_store ();
  if (g_str_equal (kind, "header"))
    overwrite (0, 100);
  else if (g_str_equal (kind, "end"))
    g_assert_cmpint (truncate (path, (off_t) (ask ("PRAGMA page_count") - 1) * PAGE_BYTES), ==, 0);
  else
    change_store ("PRAGMA user_version = 0");
  progress = open_and_rescue ();
  assert_all_rounds (progress);
}

static void
test_an_emptied_file_is_told_of (gpointer fixture, gconstpointer while_open)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = NULL;

  create_store ();
  progress = while_open != NULL ? adi_progress_open () : NULL;
  g_assert_cmpint (truncate (path, 0), ==, 0);
  if (progress == NULL)
    progress = adi_progress_open ();
  play_round (progress, ADI_GUEST, &adi_number, "7", "guess 7");
  assert_trouble (progress, ADI_TROUBLE_EMPTIED);
  reopen (&progress);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpuint (count_rounds (progress, ADI_GUEST), ==, 1);
}

static void
test_damage_during_play_keeps_the_round (void)
{
  gint64 ana = create_store ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiProgress) other = adi_progress_open ();
  g_autoptr (AdiMatch) match = NULL;
  g_autoptr (AdiJournal) journal = resume_latest (progress, ana, &match);

  change_store ("DROP TABLE matches");
  play (match, journal, "guess 9012");
  assert_trouble (progress, ADI_TROUBLE_SET_ASIDE);
  /* The other program follows to the new file, and does not set that one aside. */
  play_round (other, ADI_GUEST, &adi_number, "7", "guess 50");
  assert_trouble (other, ADI_TROUBLE_NONE);
  g_assert_cmpuint (count_saved_moves (other, ana), ==, 2);
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 1);
  assert_all_rounds (other);
}

static void
test_a_damaged_version_1_is_rescued (void)
{
  g_autoptr (AdiProgress) progress = NULL;

  install_fixture ("progress-1.sqlite");
  overwrite ((gsize) (ask ("SELECT rootpage FROM sqlite_schema WHERE name = 'decks'") - 1) *
                 PAGE_BYTES,
             PAGE_BYTES);
  progress = open_and_rescue ();
  g_assert_cmpuint (
      get_game_report (progress, adi_players_find (progress, "Ana"), &adi_hangman).played, ==, 12);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_data_test ("/rescue/index", "matches_by_owner", test_one_bad_page);
  add_data_test ("/rescue/index-of-names", "sqlite_autoindex_players_1", test_one_bad_page);
  add_data_test ("/rescue/players", "players", test_one_bad_page);
  add_data_test ("/rescue/totals", "totals", test_one_bad_page);
  add_data_test ("/rescue/results", "results", test_one_bad_page);
  add_test ("/rescue/past-a-bad-page", test_results_past_a_bad_page_are_reached);
  add_test ("/rescue/schema", test_tables_named_before_a_bad_page_are_reached);
  add_data_test ("/rescue/header", "header", test_other_damage);
  add_data_test ("/rescue/cut-short", "end", test_other_damage);
  add_data_test ("/rescue/no-version", "version", test_other_damage);
  add_data_test ("/rescue/emptied", NULL, test_an_emptied_file_is_told_of);
  add_data_test ("/rescue/emptied-while-open", "", test_an_emptied_file_is_told_of);
  add_test ("/rescue/during-play", test_damage_during_play_keeps_the_round);
  add_test ("/rescue/version-1", test_a_damaged_version_1_is_rescued);
  return run_tests ();
}
