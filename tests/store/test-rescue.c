#include "backup-support.h"
#include "progress-private.h"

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
  FILE *file = g_fopen (path, "r+b");

  g_assert_cmpint (fseek (file, (int) from, SEEK_SET), ==, 0);
  g_assert_cmpuint (fwrite (junk, 1, size, file), ==, size);
  g_assert_cmpint (fclose (file), ==, 0);
}

static guint
ask (const char *sql)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *answer = query_file (path, sql);

  return g_ascii_strtoull (answer, NULL, 10);
}

static guint lost;

/* A backup reads every page, so it meets any damage. */
static AdiProgress *
open_and_rescue (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *backup = get_backup_path ();
  g_autoptr (GBytes) damaged = read_file (path);
  g_autoptr (GBytes) kept = NULL;
  AdiProgress *progress = adi_progress_open ();

  adi_saved_free (try_saving (progress, backup, NULL));
  assert_notice (progress, ADI_NOTICE_RESCUED);
  kept = read_file (adi_progress_get_rescue (progress)->aside);
  g_assert_true (g_bytes_equal (kept, damaged));
  lost = adi_progress_get_rescue (progress)->lost;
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

/* Places in a page of a b-tree, from SQLite's "Database File Format". */
#define ROW_COUNT 3
#define LAST_CHILD 8
#define CELL_PLACES 12
#define HEADER_BYTES 100

static guint
read_number (guint page, guint place, guint n_bytes)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (GBytes) store = read_file (path);
  const guint8 *bytes =
      g_bytes_get_region (store, 1, (gsize) (page - 1) * PAGE_BYTES + place, n_bytes);
  guint number = 0;

  g_assert_nonnull (bytes);
  for (guint i = 0; i < n_bytes; i++)
    number = number << 8 | bytes[i];
  return number;
}

/* Players' ids are random, so the pages are found by their place in the table, not in the file. */
static guint
spoil_page_of_results (guint root, guint place)
{
  guint page = read_number (root, read_number (root, CELL_PLACES + 2 * place, 2), 4);
  guint n_rows = read_number (page, ROW_COUNT, 2);

  g_assert_cmpuint (place, <, read_number (root, ROW_COUNT, 2));
  overwrite ((gsize) (page - 1) * PAGE_BYTES, PAGE_BYTES);
  return n_rows;
}

static void
test_only_the_rows_of_bad_pages_are_lost (void)
{
  g_autoptr (AdiProgress) progress = NULL;
  guint root, n_spoilt;

  create_store ();
  delete_files ("*.copy-*");
  root = ask ("SELECT rootpage FROM sqlite_schema WHERE name = 'results'");
  n_spoilt = spoil_page_of_results (root, 2) + spoil_page_of_results (root, 6);
  progress = open_and_rescue ();
  assert_all_rounds (progress);
  g_assert_cmpuint (ask ("SELECT count (*) FROM results"), ==, N_PLAYERS * ROUNDS_EACH - n_spoilt);
}

/* Ana wins one more round, of which no copy is made. */
static void
play_after_the_copy (gint64 ana, gboolean only_in_the_log)
{
  AdiProgress *progress = adi_progress_open ();
  g_autoptr (GPtrArray) before = list_files ("*.copy-*");
  g_autoptr (GBytes) copy = read_file (before->pdata[0]);

  sqlite3_db_config (adi_progress_get_database (progress)->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                     only_in_the_log, NULL);
  play_round (progress, ana, &adi_hangman, "sol", "guess sol");
  g_object_unref (progress);
  delete_files ("*.copy-*");
  g_file_set_contents (before->pdata[0], g_bytes_get_data (copy, NULL),
                       (gssize) g_bytes_get_size (copy), NULL);
}

static void
test_a_bad_page_of_the_schema_costs_nothing (gpointer fixture, gconstpointer kind)
{
  gint64 ana = create_store ();
  guint last_of_schema = read_number (1, HEADER_BYTES + LAST_CHILD, 4);
  g_autoptr (AdiProgress) progress = NULL;

  play_after_the_copy (ana, g_str_equal (kind, "log"));
  overwrite (g_str_equal (kind, "last") ? (gsize) (last_of_schema - 1) * PAGE_BYTES : 0,
             PAGE_BYTES);
  progress = open_and_rescue ();
  g_assert_cmpuint (lost, ==, 0);
  g_assert_cmpint (adi_players_find (progress, "Ana"), ==, ana);
  g_assert_cmpuint (count_rounds (progress, ana), ==, ROUNDS_EACH + 1);
  g_assert_cmpuint (count_saved_moves (progress, ana), ==, 1);
}

static void
test_later_rows_join_the_copy (gpointer fixture, gconstpointer with_copy)
{
  gint64 ana = create_store ();
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiPlayer) player = NULL;

  play_after_the_copy (ana, FALSE);
  if (with_copy == NULL)
    delete_files ("*.copy-*");
  overwrite ((gsize) (ask ("SELECT rootpage FROM sqlite_schema WHERE name = 'players'") - 1) *
                 PAGE_BYTES,
             PAGE_BYTES);
  progress = open_and_rescue ();
  player = adi_players_get (progress, ana);
  g_assert_cmpuint (lost, ==, ADI_LOST_ROSTERS);
  g_assert_true (g_str_has_prefix (player->name, with_copy != NULL ? "Ana" : "? "));
  g_assert_cmpuint (count_rounds (progress, ana), ==, ROUNDS_EACH + 1);
}

static void
test_a_bad_copy_is_passed_over (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *bad = g_strconcat (path, ".copy-000099-20260101T000000", NULL);
  g_autoptr (AdiProgress) progress = NULL;

  create_store ();
  g_file_set_contents (bad, "not a database", -1, NULL);
  g_unlink (path);
  progress = adi_progress_open ();
  assert_notice (progress, ADI_NOTICE_RESCUED);
  assert_all_rounds (progress);
}

/* No move reads the bad page, so it is the check of the next copy that finds it. */
static void
test_a_damaged_store_is_never_copied (void)
{
  gint64 ana = create_store ();
  g_autoptr (GPtrArray) before = list_files ("*.copy-*");
  g_autoptr (GPtrArray) after = NULL;
  g_autoptr (AdiProgress) progress = NULL;

  overwrite ((gsize) (ask ("SELECT rootpage FROM sqlite_schema WHERE name = 'task_items'") - 1) *
                 PAGE_BYTES,
             PAGE_BYTES);
  progress = adi_progress_open ();
  add_player (progress, "Beto");
  reopen (&progress);
  after = list_files ("*.copy-*");
  g_assert_cmpuint (after->len, ==, before->len);
  g_assert_cmpstr (after->pdata[0], ==, before->pdata[0]);
  add_player (progress, "Caro");
  for (; adi_progress_get_notices (progress) == 0; g_usleep (10000))
    adi_progress_refresh (progress);
  assert_notice (progress, ADI_NOTICE_RESCUED);
  g_assert_cmpuint (count_rounds (progress, ana), ==, ROUNDS_EACH);
}

static void
test_other_damage (gpointer fixture, gconstpointer kind)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = NULL;

  create_store ();
  if (!g_str_equal (kind, "end"))
    delete_files ("*.copy-*");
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
test_an_emptied_file_comes_back (gpointer fixture, gconstpointer while_open)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = NULL;

  create_store ();
  progress = while_open != NULL ? adi_progress_open () : NULL;
  g_assert_cmpint (truncate (path, 0), ==, 0);
  if (progress == NULL)
    progress = adi_progress_open ();
  play_round (progress, ADI_GUEST, &adi_number, "7", "guess 7");
  assert_notice (progress, ADI_NOTICE_RESCUED);
  reopen (&progress);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpuint (count_rounds (progress, ADI_GUEST), ==, 1);
  assert_all_rounds (progress);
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
  /* One rebuilds it: on Windows the second, as an open file cannot move. The other program follows
   * to the new file, and does not set that one aside. */
  play_round (other, ADI_GUEST, &adi_number, "7", "guess 50");
  g_assert_true (adi_progress_flush (progress) && adi_progress_flush (other));
  assert_notice (G_DIR_SEPARATOR == '/' ? progress : other, ADI_NOTICE_RESCUED);
  assert_trouble (G_DIR_SEPARATOR == '/' ? other : progress, ADI_TROUBLE_NONE);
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
  add_test ("/rescue/past-a-bad-page", test_only_the_rows_of_bad_pages_are_lost);
  add_data_test ("/rescue/first-page", "first", test_a_bad_page_of_the_schema_costs_nothing);
  add_data_test ("/rescue/first-page-and-log", "log", test_a_bad_page_of_the_schema_costs_nothing);
  add_data_test ("/rescue/schema", "last", test_a_bad_page_of_the_schema_costs_nothing);
  add_data_test ("/rescue/later-rows", "", test_later_rows_join_the_copy);
  add_data_test ("/rescue/no-copy", NULL, test_later_rows_join_the_copy);
  add_test ("/rescue/bad-copy", test_a_bad_copy_is_passed_over);
  add_test ("/rescue/never-copied", test_a_damaged_store_is_never_copied);
  add_data_test ("/rescue/header", "header", test_other_damage);
  add_data_test ("/rescue/cut-short", "end", test_other_damage);
  add_data_test ("/rescue/no-version", "version", test_other_damage);
  add_data_test ("/rescue/emptied", NULL, test_an_emptied_file_comes_back);
  add_data_test ("/rescue/emptied-while-open", "", test_an_emptied_file_comes_back);
  add_test ("/rescue/during-play", test_damage_during_play_keeps_the_round);
  add_test ("/rescue/version-1", test_a_damaged_version_1_is_rescued);
  return run_tests ();
}
