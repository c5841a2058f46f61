#include "backup-support.h"
#include "copies.h"
#include "progress-private.h"

#include <string.h>
#include <unistd.h>

#define COPIES "*.copy-*T??????"

static sqlite3 *
start_reading (void)
{
  g_autofree char *path = get_store_path ();
  sqlite3 *reader = NULL;

  sqlite3_open (path, &reader);
  g_assert_cmpint (sqlite3_exec (reader, "BEGIN; SELECT * FROM players", NULL, NULL, NULL), ==, 0);
  return reader;
}

/* Like the terminal, these tests run no main loop. */
static void
test_moves_are_synced_even_past_a_reader (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  sqlite3 *reader = start_reading ();

  for (guint i = 0; i < 2; i++) {
    int before;

    play_round (progress, ADI_GUEST, &adi_number, "7", "guess 50");
    for (before = count_log_syncs (); count_log_syncs () == before;)
      g_usleep (10000);
  }
  g_assert_cmpint (count_log_syncs (), >=, 2);
  sqlite3_close (reader);
}

static void
assert_newest_copy (guint n_copies, const char *sql, const char *expected)
{
  g_autoptr (GPtrArray) copies = NULL;
  g_autofree char *found = NULL;

  while (count_files (COPIES) < n_copies)
    g_usleep (10000);
  copies = list_files (COPIES);
  found = query_file (copies->pdata[0], sql);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_when_copies_are_made (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) before = NULL;

  reopen (&progress);
  g_assert_cmpuint (count_files (COPIES), ==, 0);
  play_round (progress, ADI_GUEST, &adi_number, "7", "guess 7");
  assert_newest_copy (1, "SELECT count (*) FROM results", "1|");
  add_player (progress, "Ana");
  assert_newest_copy (2, "SELECT name FROM players WHERE id > 0", "Ana|");
  play_round (progress, ADI_GUEST, &adi_number, "7", "guess 7");
  reopen (&progress);
  assert_newest_copy (2, "SELECT count (*) FROM results", "2|");
  /* Only reading makes none. */
  before = list_files (COPIES);
  g_assert_cmpuint (count_rounds (progress, ADI_GUEST), ==, 2);
  reopen (&progress);
  g_assert_true (g_file_test (before->pdata[1], G_FILE_TEST_EXISTS));
}

static void
assert_kept (const char *const *names, off_t size, const char *expected)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (GString) numbers = g_string_new (NULL);
  g_autoptr (GPtrArray) kept = NULL;

  delete_files ("*.copy-*");
  for (; *names != NULL; names++) {
    g_autofree char *copy = g_strconcat (path, ".copy-00000", *names, NULL);

    g_file_set_contents (copy, "", 0, NULL);
    g_assert_cmpint (truncate (copy, size), ==, 0);
  }
  adi_copies_prune (path);
  kept = list_files ("*.copy-*");
  for (guint i = 0; i < kept->len; i++)
    g_string_append_c (numbers, strstr (kept->pdata[i], "copy-")[strlen ("copy-00000")]);
  g_assert_cmpstr (numbers->str, ==, expected);
}

static void
test_a_few_are_kept (void)
{
  /* The clock was wrong for the last three. */
  static const char *const names[] = {
    "1-20260301T090000",        "2-20260302T090000",
    "3-20260303T090000",        "4-20260303T100000",
    "5-20260304T090000",        "6-20010101T090000",
    "7-20010101T100000",        "8-20010101T110000",
    "9-20010101T120000.HALFOF", NULL,
  };

  g_object_unref (adi_progress_open ());
  assert_kept (names, 1000, "87542");
  assert_kept (names, 100000000, "87");
  assert_kept (names, 300000000, "8");
}

static gboolean
is_in_a_file (const char *text)
{
  g_autofree char *path = get_store_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  /* Another program looks, since closing the store here would drop this one's locks. */
  g_autofree char *found = run_tool ((const char *[]){ "grep", "-rlai", text, folder, NULL });

  return found != NULL;
}

static void
test_erasing_reaches_every_copy (void)
{
  g_autofree char *backup = get_backup_path ();
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (GPtrArray) old = NULL;
  g_autofree char *version = NULL;
  gint64 ana;

  install_fixture ("progress-1.sqlite");
  change_store (
      "UPDATE players SET name = 'Maximiliana', name_key = 'maximiliana' WHERE name = 'Ana'");
  progress = adi_progress_open ();
  ana = adi_players_find (progress, "Maximiliana");
  back_up (progress, backup);
  restore (progress, backup, ADI_RESTORE_REPLACE);
  adi_progress_rescue (progress);
  reopen (&progress);
  g_assert_cmpuint (count_files ("*.damaged-??????") + count_files ("replaced-*"), ==, 2);

  g_assert_true (delete_player (progress, ana));
  g_assert_true (adi_progress_flush (progress));
  g_assert_false (is_in_a_file ("maximiliana"));
  /* The copies keep everyone else, and their version. */
  g_assert_cmpuint (count_files ("replaced-*"), ==, 1);
  assert_newest_copy (1, "SELECT count (*) > 0 FROM players WHERE name = 'O''Brien'", "1|");
  old = list_files ("*.version-1");
  version = query_file (old->pdata[0], "SELECT user_version FROM pragma_user_version, players"
                                       " WHERE name = 'O''Brien'");
  g_assert_cmpstr (version, ==, "1|");
}

static void
test_erasing_a_group_spares_who_left_it (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) copies = NULL;
  g_autofree char *names = NULL;

  change_store ("INSERT INTO groups (id, name) VALUES (1, 'Colibries')");
  adi_players_admit (progress, 1, "Maximiliana");
  adi_players_admit (progress, 1, "Beto");
  reopen (&progress);
  copies = list_files (COPIES);
  change_store ("UPDATE players SET group_id = 0 WHERE name = 'Beto'");
  g_assert_true (adi_wastebasket_add (progress, ADI_DELETED_GROUP, 1, NULL));
  g_assert_true (adi_wastebasket_empty (progress, NULL) && adi_progress_flush (progress));
  g_assert_false (is_in_a_file ("maximiliana") || is_in_a_file ("colibries"));
  names = query_file (copies->pdata[0], "SELECT name FROM players WHERE id > 0");
  g_assert_cmpstr (names, ==, "Beto|");
}

static void
erase_past_a_reader (const char *name)
{
  AdiProgress *progress = adi_progress_open ();
  gint64 player = add_player (progress, name);

  start_reading ();
  g_assert_true (delete_player (progress, player));
  adi_progress_flush (progress);
}

static void
test_erasing_that_is_held_up_goes_on_later (void)
{
  g_autoptr (AdiProgress) progress = NULL;

  g_assert_cmpint (wait_for_child (start_child (erase_past_a_reader, "Maximiliana")), ==,
                   CHILD_FINISHED);
  g_assert_true (is_in_a_file ("maximiliana"));
  progress = adi_progress_open ();
  while (count_files ("*.erase") > 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (is_in_a_file ("maximiliana"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/copies/erase-held-up", test_erasing_that_is_held_up_goes_on_later);
  add_test ("/copies/sync", test_moves_are_synced_even_past_a_reader);
  add_test ("/copies/when", test_when_copies_are_made);
  add_test ("/copies/few", test_a_few_are_kept);
  add_test ("/copies/erase", test_erasing_reaches_every_copy);
  add_test ("/copies/erase-group", test_erasing_a_group_spares_who_left_it);
  return run_tests ();
}
