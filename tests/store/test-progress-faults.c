#include "progress-private.h"
#include "progress-support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Ana has won one round, and has another open with one move. */
static gint64
create_store (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  play_round (progress, ana, &adi_number, "7", "guess 7");
  play_round (progress, ana, &adi_bulls, "1234", "guess 5678");
  return ana;
}

static void
set_read_only (gboolean read_only)
{
  g_autofree char *path = get_store_path ();

  protect_from_writing (path, read_only);
}

static void
set_locked (gboolean locked)
{
  static sqlite3 *other;
  g_autofree char *path = get_store_path ();

  if (!locked) {
    sqlite3_close (other);
    return;
  }
  sqlite3_open (path, &other);
  sqlite3_busy_timeout (other, 60000);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
}

static void
set_really_full (gboolean full)
{
  static const char block[4096];
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "filler", NULL);
  int filler = g_open (path, O_WRONLY | O_CREAT | O_APPEND, 0600);

  while (full && write (filler, block, sizeof block) > 0)
    ;
  g_close (filler, NULL);
  if (!full)
    g_unlink (path);
}

typedef struct {
  const char *name;
  void (*set) (gboolean on);
  gboolean before_opening;
  AdiTrouble trouble;
} Fault;

static void
count_signal (AdiProgress *progress, guint *count)
{
  (*count)++;
}

static void
test_play_goes_on_and_is_caught_up (gpointer fixture, gconstpointer data)
{
  const Fault *fault = data;
  gint64 ana = create_store ();
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiProgress) witness = NULL;
  g_autoptr (AdiMatch) match = NULL;
  g_autoptr (AdiJournal) journal = NULL;
  guint changes = 0;
  gint64 beto;

  if (fault->before_opening)
    fault->set (TRUE);
  progress = adi_progress_open ();
  if (!fault->before_opening)
    fault->set (TRUE);
  journal = resume_latest (progress, ana, &match);
  play (match, journal, "guess 9012|guess 3456");
  assert_trouble (progress, fault->trouble);
  beto = add_player (progress, "Beto");
  g_assert_cmpint (add_player (progress, "beto"), ==, beto);
  play_round (progress, beto, &adi_hangman, "sol", "guess a|guess sol");
  g_assert_false (delete_player (progress, ana));
  g_assert_cmpuint (get_game_report (progress, ana, &adi_number).won, ==, 1);
  /* Reports show what is not saved yet. */
  g_assert_true (adi_progress_is_readable (progress));
  g_assert_cmpuint (count_rounds (progress, beto), ==, 1);

  fault->set (FALSE);
  g_signal_connect (progress, "trouble-changed", G_CALLBACK (count_signal), &changes);
  while (adi_progress_get_trouble (progress) != ADI_TROUBLE_NONE)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (changes, ==, 1);
  witness = adi_progress_open ();
  g_assert_cmpuint (count_open (witness, ana), ==, 1);
  g_assert_cmpuint (count_saved_moves (witness, ana), ==, 3);
  g_assert_cmpuint (get_game_report (witness, beto, &adi_hangman).played, ==, 1);
}

static void
test_no_file_can_be_made (gpointer fixture, gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr (AdiProgress) progress = NULL;

  fault->set (TRUE);
  progress = adi_progress_open ();
  play_round (progress, add_player (progress, "Ana"), &adi_number, "7", "guess 7");
  assert_trouble (progress, fault->trouble);
  fault->set (FALSE);
  g_assert_true (adi_progress_flush (progress));
  reopen (&progress);
  g_assert_cmpuint (get_game_report (progress, add_player (progress, "Ana"), &adi_number).won, ==,
                    1);
}

static void
test_on_a_really_full_disk (gpointer fixture, gconstpointer fault)
{
  if (!mount_small_disk (g_get_user_data_dir ()))
    return;
  test_play_goes_on_and_is_caught_up (fixture, fault);
  g_assert_cmpuint (count_files ("*.waiting*"), ==, 0);
  unmount_small_disk (g_get_user_data_dir ());
}

static void
test_old_copies_make_way_for_moves (void)
{
  AdiProgress *progress;
  gint64 ana;

  if (!mount_small_disk (g_get_user_data_dir ()))
    return;
  ana = create_store ();
  create_store ();
  progress = adi_progress_open ();
  g_assert_cmpuint (count_files ("*.copy-*"), ==, 2);
  set_really_full (TRUE);
  play_round (progress, ana, &adi_number, "7", "guess 7");
  assert_trouble (progress, ADI_TROUBLE_NONE);
  /* The copy on quitting has no room either, and must leave the last good one alone. */
  set_really_full (TRUE);
  reopen (&progress);
  g_assert_cmpuint (count_files ("*.copy-*"), ==, 1);
  g_assert_cmpuint (count_rounds (progress, ana), ==, 3);
  g_object_unref (progress);
  unmount_small_disk (g_get_user_data_dir ());
}

/* A kill leaves the last moves in the log, and the disk then allows no index of it. */
static void
test_the_log_is_read_on_a_bad_disk (gpointer fixture, gconstpointer data)
{
  const Fault *fault = data;
  AdiProgress *progress;
  gint64 ana;

  if (fault->set == set_really_full && !mount_small_disk (g_get_user_data_dir ()))
    return;
  ana = create_store ();
  progress = adi_progress_open ();
  sqlite3_db_config (adi_progress_get_database (progress)->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                     TRUE, NULL);
  play_round (progress, ana, &adi_number, "7", "guess 7");
  g_object_unref (progress);
  delete_files ("*-shm");
  fault->set (TRUE);
  progress = adi_progress_open ();
  assert_trouble (progress, fault->trouble);
  g_assert_true (adi_progress_is_readable (progress));
  g_assert_cmpuint (count_rounds (progress, ana), ==, 2);
  g_object_unref (progress);
  fault->set (FALSE);
  assert_rows ("SELECT count (*) FROM results", "2|");
  if (fault->set == set_really_full)
    unmount_small_disk (g_get_user_data_dir ());
}

static void
test_a_newer_file_is_untouched (gpointer fixture, gconstpointer while_open)
{
  gint64 ana = create_store ();
  g_autofree char *path = get_store_path ();
  AdiProgress *progress = while_open != NULL ? adi_progress_open () : NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  run_sql (path, "DROP TABLE decks; PRAGMA user_version = 99; PRAGMA wal_checkpoint");
  before = read_file (path);
  if (progress == NULL)
    progress = adi_progress_open ();
  play_round (progress, add_player (progress, "Beto"), &adi_number, "7", "guess 50|guess 7");
  g_assert_false (delete_player (progress, ana));
  g_assert_false (adi_progress_flush (progress));
  assert_trouble (progress, ADI_TROUBLE_NEWER);
  g_object_unref (progress);
  run_sql (path, "PRAGMA wal_checkpoint");
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

/* SQLite leaves a read-only "-shm" file behind, which would outlast the fault. */
static void
test_saving_resumes_after_chmod (void)
{
  gint64 ana = create_store ();
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = NULL;

  if (skip_on_windows ("A log does not inherit the permissions of its store"))
    return;
  obey_permissions (TRUE);
  g_chmod (path, 0444);
  progress = adi_progress_open ();
  play_round (progress, ana, &adi_number, "7", "guess 7");
  assert_trouble (progress, ADI_TROUBLE_READ_ONLY);
  g_chmod (path, 0644);
  g_assert_true (adi_progress_flush (progress));
  reopen (&progress);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  g_assert_cmpuint (count_rounds (progress, ana), ==, 2);
  obey_permissions (FALSE);
}

static void
write_nonsense (AdiDatabase *database, gpointer mended)
{
  if (!*(gboolean *) mended)
    adi_database_run (database, "UPDATE players SET avatar = no_such_function ()", "");
}

static void
write_orphan (AdiDatabase *database, gpointer unused)
{
  adi_database_run (database, "INSERT INTO levels VALUES (404, 'number', 'easy', 0)", "");
}

static void
keep (gpointer data)
{
}

static void
test_a_wrong_statement_is_not_damage (void)
{
  static const AdiChangeKind nonsense = { .write = write_nonsense, .free = keep };
  gint64 ana = create_store ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gboolean mended = FALSE;

  adi_database_get_number (adi_progress_get_database (progress), "SELECT nothing FROM players", "");
  assert_trouble (progress, ADI_TROUBLE_NONE);
  adi_progress_queue (progress, &nonsense, &mended);
  play_round (progress, ana, &adi_number, "7", "guess 7");
  assert_trouble (progress, ADI_TROUBLE_OWN_FAULT);
  mended = TRUE;
  reopen (&progress);
  g_assert_cmpuint (count_rounds (progress, ana), ==, 2);
}

static void
test_a_refused_change_holds_up_no_other (void)
{
  static const AdiChangeKind orphan = { .write = write_orphan, .free = keep };
  gint64 ana = create_store ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  adi_progress_queue (progress, &orphan, NULL);
  play_round (progress, ana, &adi_number, "7", "guess 7");
  assert_notice (progress, ADI_NOTICE_REFUSED);
  adi_progress_dismiss_notice (progress);
  assert_trouble (progress, ADI_TROUBLE_NONE);
  reopen (&progress);
  g_assert_cmpuint (count_rounds (progress, ana), ==, 2);
}

int
main (int argc, char **argv)
{
  static const Fault faults[] = {
    { "/progress/full-at-opening", set_full, TRUE, ADI_TROUBLE_DISK_FULL },
    { "/progress/read-only", set_read_only, TRUE, ADI_TROUBLE_READ_ONLY },
    { "/progress/full-later", set_full, FALSE, ADI_TROUBLE_DISK_FULL },
    { "/progress/locked", set_locked, FALSE, ADI_TROUBLE_BUSY },
  };

  static const Fault really_full[] = {
    { "/progress/really-full-at-opening", set_really_full, TRUE, ADI_TROUBLE_DISK_FULL },
    { "/progress/really-full-later", set_really_full, FALSE, ADI_TROUBLE_DISK_FULL },
  };

  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    add_data_test (faults[i].name, &faults[i], test_play_goes_on_and_is_caught_up);
  for (guint i = 0; i < G_N_ELEMENTS (really_full); i++)
    add_data_test (really_full[i].name, &really_full[i], test_on_a_really_full_disk);
  add_test ("/progress/copies-make-way", test_old_copies_make_way_for_moves);
  add_data_test ("/progress/log-on-full-disk", &really_full[0], test_the_log_is_read_on_a_bad_disk);
  add_data_test ("/progress/log-on-read-only-disk", &faults[1], test_the_log_is_read_on_a_bad_disk);
  add_data_test ("/progress/full-with-no-file", &faults[0], test_no_file_can_be_made);
  add_data_test ("/progress/read-only-with-no-file", &faults[1], test_no_file_can_be_made);
  add_data_test ("/progress/newer", NULL, test_a_newer_file_is_untouched);
  add_data_test ("/progress/newer-while-open", "", test_a_newer_file_is_untouched);
  add_test ("/progress/chmod", test_saving_resumes_after_chmod);
  add_test ("/progress/wrong-statement", test_a_wrong_statement_is_not_damage);
  add_test ("/progress/refused-change", test_a_refused_change_holds_up_no_other);
  return run_tests ();
}
