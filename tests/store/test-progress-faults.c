#include "progress-support.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define PAGE_BYTES 4096

#define assert_trouble(progress, trouble)                                                          \
  g_assert_cmpint (adi_progress_get_trouble (progress), ==, trouble)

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

/* No file may grow, or be written at all, while the disk is full. */
static void
set_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 0 : limit.rlim_max;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

static void
set_read_only (gboolean read_only)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3, 0 };
  struct __user_cap_data_struct capabilities[2] = { 0 };
  g_autofree char *path = get_store_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_chmod (path, read_only ? 0400 : 0600);
  g_chmod (folder, read_only ? 0500 : 0700);
  /* Without its capabilities, root obeys permissions too. */
  g_assert_cmpint (syscall (SYS_capget, &header, capabilities), ==, 0);
  capabilities[0].effective = read_only ? 0 : capabilities[0].permitted;
  g_assert_cmpint (syscall (SYS_capset, &header, capabilities), ==, 0);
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
  g_assert_false (adi_players_delete (progress, ana, NULL));
  g_assert_cmpuint (get_game_report (progress, ana, &adi_number).won, ==, 1);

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
overwrite (const char *path, gsize from, gsize to)
{
  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (read_file (path));

  memset (bytes->data + from, 'x', MIN (to, bytes->len) - from);
  g_assert_true (g_file_set_contents (path, (char *) bytes->data, bytes->len, NULL));
}

static void
test_damage_is_set_aside (void)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (GHashTable) asides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint kind = 0; kind < 5; kind++) {
    g_autoptr (AdiProgress) progress = NULL;
    g_autoptr (GBytes) damaged = NULL;
    g_autoptr (GBytes) kept = NULL;
    gint64 ana;

    create_store ();
    if (kind == 0)
      overwrite (path, 0, 100);
    else if (kind == 1)
      overwrite (path, PAGE_BYTES, G_MAXSIZE);
    else if (kind == 2)
      g_assert_cmpint (truncate (path, 3 * PAGE_BYTES), ==, 0);
    else
      run_sql (path, kind == 3 ? "DROP TABLE matches" : "PRAGMA user_version = 0");
    damaged = read_file (path);

    progress = adi_progress_open ();
    ana = add_player (progress, "Ana");
    count_open (progress, ana);
    play_round (progress, ana, &adi_number, "7", "guess 50");
    assert_trouble (progress, ADI_TROUBLE_SET_ASIDE);
    g_assert_true (
        g_hash_table_add (asides, g_strdup (adi_progress_get_set_aside_path (progress))));
    kept = read_file (adi_progress_get_set_aside_path (progress));
    g_assert_true (g_bytes_equal (kept, damaged));

    reopen (&progress);
    assert_trouble (progress, ADI_TROUBLE_NONE);
    g_assert_cmpuint (count_saved_moves (progress, ana), ==, 1);
  }
}

static void
test_damage_during_play_keeps_the_round (void)
{
  gint64 ana = create_store ();
  g_autofree char *path = get_store_path ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiProgress) other = adi_progress_open ();
  g_autoptr (AdiMatch) match = NULL;
  g_autoptr (AdiJournal) journal = resume_latest (progress, ana, &match);

  run_sql (path, "DROP TABLE matches");
  play (match, journal, "guess 9012");
  assert_trouble (progress, ADI_TROUBLE_SET_ASIDE);
  /* The other program follows to the new file, and does not set that one aside. */
  play_round (other, ADI_GUEST, &adi_number, "7", "guess 50");
  assert_trouble (other, ADI_TROUBLE_NONE);
  g_assert_cmpuint (count_saved_moves (other, ana), ==, 2);
  g_assert_cmpuint (count_open (progress, ADI_GUEST), ==, 1);
}

static void
test_a_newer_file_is_untouched (gpointer fixture, gconstpointer while_open)
{
  gint64 ana = create_store ();
  g_autofree char *path = get_store_path ();
  AdiProgress *progress = while_open != NULL ? adi_progress_open () : NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  run_sql (path, "DROP TABLE decks; PRAGMA user_version = 3; PRAGMA wal_checkpoint");
  before = read_file (path);
  if (progress == NULL)
    progress = adi_progress_open ();
  play_round (progress, add_player (progress, "Beto"), &adi_number, "7", "guess 50|guess 7");
  g_assert_false (adi_players_delete (progress, ana, NULL));
  g_assert_false (adi_progress_flush (progress));
  assert_trouble (progress, ADI_TROUBLE_NEWER);
  g_object_unref (progress);
  run_sql (path, "PRAGMA wal_checkpoint");
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_version_1_is_read (void)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (GBytes) fixture =
      read_file (g_test_get_filename (G_TEST_DIST, "store", "fixtures", "progress-1.sqlite", NULL));
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiPlayerReport) report = NULL;

  g_file_set_contents (path, g_bytes_get_data (fixture, NULL), g_bytes_get_size (fixture), NULL);
  progress = adi_progress_open ();
  report = adi_report_get (progress, adi_players_find (progress, "Ana"));
  g_assert_cmpuint (report->games[0].played, ==, 12);
  g_assert_cmpuint (report->words_learnt, ==, 9);
  g_assert_cmpuint (report->words_in_practice, ==, 3);
  g_assert_cmpuint (count_saved_moves (progress, report->player->id), ==, 3);
  play_round (progress, report->player->id, &adi_hangman, "sol", "guess a|guess sol");
  assert_trouble (progress, ADI_TROUBLE_NONE);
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

  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    add_data_test (faults[i].name, &faults[i], test_play_goes_on_and_is_caught_up);
  add_data_test ("/progress/full-with-no-file", &faults[0], test_no_file_can_be_made);
  add_data_test ("/progress/read-only-with-no-file", &faults[1], test_no_file_can_be_made);
  add_test ("/progress/damaged", test_damage_is_set_aside);
  add_test ("/progress/damaged-during-play", test_damage_during_play_keeps_the_round);
  add_data_test ("/progress/newer", NULL, test_a_newer_file_is_untouched);
  add_data_test ("/progress/newer-while-open", "", test_a_newer_file_is_untouched);
  add_test ("/progress/version-1", test_version_1_is_read);
  return run_tests ();
}
