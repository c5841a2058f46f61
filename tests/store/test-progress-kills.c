#include "progress-private.h"
#include "progress-support.h"

#define N_KILLS 200
#define MOVES_PER_ROUND 5
/* This many moves fill the log, so that a checkpoint starts. */
#define MOVES_PER_CHECKPOINT 300
#define N_WRITERS 2
#define ROUNDS_PER_WRITER 300

static gboolean die_after_last_move;

/* Plays up to @limit moves as @name, going on from the saved round. Each move adds one to @shown
 * once it is saved, which is when a front end shows it. */
static void
play_on (const char *name, guint limit, guint *shown)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 player = add_player (progress, name);

  for (gboolean first = TRUE; limit > 0; first = FALSE) {
    g_autoptr (AdiMatch) match = NULL;
    g_autoptr (AdiJournal) journal = NULL;

    if (first && count_open (progress, player) > 0) {
      journal = resume_latest (progress, player, &match);
    } else {
      match = new_match (&adi_number, "7");
      journal = adi_journal_new (progress, match, player, NULL);
    }
    for (; limit > 0 && !adi_match_is_over (match); limit--) {
      play (match, journal,
            adi_match_count_moves (match) + 1 < MOVES_PER_ROUND ? "guess 50" : "guess 7");
      g_atomic_int_inc (shown);
      if (limit == 1 && die_after_last_move)
        die ();
    }
  }
}

static guint
count_all_moves (const char *name)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 player = adi_players_find (progress, name);
  guint n_open = count_open (progress, player);

  g_assert_cmpint (adi_progress_get_trouble (progress), ==, ADI_TROUBLE_NONE);
  g_assert_cmpuint (n_open, <=, 1);
  return get_game_report (progress, player, &adi_number).winning_attempts +
         (n_open > 0 ? count_saved_moves (progress, player) : 0);
}

static void
play_for_ever (const char *name)
{
  play_on (name, G_MAXUINT, get_shared_count ());
}

static void
test_kills_lose_no_move (void)
{
  guint *shown = get_shared_count ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (200);

  for (guint i = 0; i < N_KILLS; i++) {
    /* Some kills fall during start-up, and some during a checkpoint. */
    guint wanted = *shown + (i % 50 == 49 ? MOVES_PER_CHECKPOINT : i % 5 == 0 ? 0 : 1);
    Child *child = start_child (play_for_ever, "Ana");
    guint saved;

    while ((guint) g_atomic_int_get (shown) < wanted) {
      g_assert_true (child_is_running (child));
      g_usleep (100);
    }
    g_usleep (g_rand_int_range (rand, 0, 3000));
    kill_child (child);
    g_assert_cmpint (wait_for_child (child), ==, CHILD_KILLED);

    saved = count_all_moves ("Ana");
    g_assert_cmpuint (saved, >=, *shown);
    g_assert_cmpuint (saved, <=, *shown + 1);
    *shown = saved;
  }
}

static void
play_many_rounds (const char *name)
{
  play_on (name, ROUNDS_PER_WRITER * MOVES_PER_ROUND + 2, &(guint){ 0 });
}

/* They also race to create the file. */
static void
test_two_programs_lose_nothing (void)
{
  static const char *const names[N_WRITERS] = { "Ana", "Beto" };
  Child *children[N_WRITERS];

  for (guint i = 0; i < N_WRITERS; i++)
    children[i] = start_child (play_many_rounds, names[i]);
  for (guint i = 0; i < N_WRITERS; i++)
    g_assert_cmpint (wait_for_child (children[i]), ==, CHILD_FINISHED);
  for (guint i = 0; i < N_WRITERS; i++)
    g_assert_cmpuint (count_all_moves (names[i]), ==, ROUNDS_PER_WRITER * MOVES_PER_ROUND + 2);
}

static void
die_behind_a_lock (const char *n_moves)
{
  g_autofree char *path = get_store_path ();
  sqlite3 *other = NULL;

  sqlite3_open (path, &other);
  sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL);
  die_after_last_move = TRUE;
  play_on ("Ana", g_ascii_strtoull (n_moves, NULL, 10), &(guint){ 0 });
}

static void
test_moves_that_wait_for_a_lock_outlive_a_kill (void)
{
  play_on ("Ana", 2, &(guint){ 0 });
  /* The first run leaves the saved round open, and the second goes past its end. */
  for (guint i = 0; i < 2; i++) {
    g_assert_cmpint (wait_for_child (start_child (die_behind_a_lock, i == 0 ? "2" : "8")), ==,
                     CHILD_KILLED);
    g_assert_cmpuint (count_files ("*.waiting"), ==, 1);
  }
  assert_rows ("SELECT count (*) FROM results", "0|");
  g_assert_cmpuint (count_all_moves ("Ana"), ==, 12);
  g_assert_cmpuint (count_files ("*.waiting*"), ==, 0);
}

static void
play_in_class (AdiProgress *progress, const char *key, const char *secret)
{
  g_autoptr (AdiMatch) match = new_match (&adi_number, secret);
  g_autoptr (AdiJournal) journal =
      adi_journal_new_in_class (progress, match, 1, key, (gint64[]){ ADI_GUEST });

  play (match, journal, "guess 50");
}

static void
test_a_class_keeps_the_later_match (void)
{
  g_autofree char *path = get_store_path ();
  AdiProgress *progress = adi_progress_open ();
  sqlite3 *other = NULL;

  change_store ("INSERT INTO classes VALUES (1, '', 0)");
  play_in_class (progress, "ana", "7");
  sqlite3_open (path, &other);
  sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL);
  play_in_class (progress, "ana", "8");
  assert_trouble (progress, ADI_TROUBLE_BUSY);
  g_object_unref (progress);
  sqlite3_close (other);
  progress = adi_progress_open ();
  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_object_unref (progress);
  assert_rows ("SELECT secret FROM rounds", "8|");
}

static void
mark_shared (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *marker = g_strconcat (path, ".shared", NULL);

  g_file_set_contents (marker, "", 0, NULL);
}

/* As a computer with a wrong clock would leave it. */
static void
date_lock (const char *lock, const char *time)
{
  g_autoptr (GDir) folder = g_dir_open (lock, 0, NULL);
  g_autofree char *token = g_build_filename (lock, g_dir_read_name (folder), NULL);
  g_autofree char *dated =
      run_tool ((const char *[]){ "touch", "--date", time, token, lock, NULL });

  g_assert_nonnull (dated);
}

static void
die_in_a_transaction (const char *sql)
{
  AdiDatabase *database = adi_progress_get_database (adi_progress_open ());

  adi_database_run_script (database, sql);
  sqlite3_db_cacheflush (database->handle);
  die ();
}

/* The lock of a program that died in a transaction is broken, and its journal is rolled back. */
static void
test_a_kill_in_a_shared_folder (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *lock = g_strconcat (path, ".lock", NULL);
  guint shown = 0;

  play_on ("Ana", 7, &shown);
  mark_shared ();
  play_on ("Ana", 7, &shown);
  assert_rows ("PRAGMA journal_mode", "delete|");
  g_assert_cmpint (
      wait_for_child (start_child (die_in_a_transaction, "BEGIN; DELETE FROM players")), ==,
      CHILD_KILLED);
  date_lock (lock, "2038-01-01");
  g_assert_cmpuint (count_all_moves ("Ana"), ==, 14);
}

static void
test_a_live_lock_in_a_shared_folder (void)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *lock = g_strconcat (path, ".lock", NULL);
  g_autoptr (AdiDatabase) holder = adi_database_new ();
  g_autoptr (AdiDatabase) other = adi_database_new ();
  guint shown = 0;

  mark_shared ();
  play_on ("Ana", 1, &shown);
  g_assert_true (adi_progress_file_open (holder, path) && adi_progress_file_open (other, path));
  g_assert_true (adi_database_begin (holder));
  date_lock (lock, "1970-01-02");
  other->patience = 100;
  g_assert_false (adi_database_begin (other));

  /* A holder that slept while its lock was taken over writes nothing, and leaves the new lock. */
  adi_database_run_script (holder, "UPDATE players SET name = 'Eva' WHERE id > 0");
  remove_tree (lock);
  g_assert_true (adi_database_begin (other));
  g_usleep (G_USEC_PER_SEC);
  g_assert_false (adi_database_end (holder));
  adi_database_disconnect (holder);
  g_assert_true (g_file_test (lock, G_FILE_TEST_EXISTS));
  adi_database_end (other);
  assert_rows ("SELECT name FROM players WHERE id > 0", "Ana|");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/progress/kills", test_kills_lose_no_move);
  add_test ("/progress/two-programs", test_two_programs_lose_nothing);
  add_test ("/progress/kill-in-shared-folder", test_a_kill_in_a_shared_folder);
  add_test ("/progress/live-lock-in-shared-folder", test_a_live_lock_in_a_shared_folder);
  add_test ("/progress/kill-behind-a-lock", test_moves_that_wait_for_a_lock_outlive_a_kill);
  add_test ("/progress/class-behind-a-lock", test_a_class_keeps_the_later_match);
  return run_tests ();
}
