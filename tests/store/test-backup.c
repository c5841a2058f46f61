#include "backup-support.h"
#include "catalog.h"

#include <unistd.h>

static guint
count_teacher_lists (void)
{
  g_autoptr (GPtrArray) lists = adi_catalog_list ();
  guint count = 0;

  for (guint i = 0; i < lists->len; i++)
    count += !((AdiListInfo *) lists->pdata[i])->built_in;
  return count;
}

static AdiProgress *
back_up_a_class (const char *path)
{
  AdiProgress *progress = adi_progress_open ();
  gint64 ana = add_player (progress, "O'Brien");

  play_round (progress, ana, &adi_hangman, "sol", "guess z|give-up");
  play_round (progress, ana, &adi_bulls, "1234", "guess 5678|cross 5");
  save_list ("my-1", "ñandú");
  back_up (progress, path);
  return progress;
}

static void
test_everything_comes_back (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  gint64 ana = adi_players_find (progress, "O'Brien");
  g_autoptr (AdiPlayerReport) report = NULL;
  g_autoptr (AdiWordList) words = NULL;

  delete_player (progress, ana);
  adi_catalog_delete ("my-1", NULL);
  add_player (progress, "Beto");
  restore (progress, path, ADI_RESTORE_REPLACE);

  reopen (&progress);
  report = adi_report_get (progress, ana);
  g_assert_cmpstr (report->player->name, ==, "O'Brien");
  g_assert_cmpuint (report->words_in_practice, ==, 1);
  g_assert_cmpuint (report->games[0].played, ==, 1);
  g_assert_cmpuint (count_saved_moves (progress, ana), ==, 2);
  g_assert_cmpint (adi_players_find (progress, "Beto"), ==, ADI_NO_PLAYER);
  words = adi_catalog_load ("my-1", NULL, NULL);
  g_assert_cmpstr (adi_word_list_get (words, 0)->clue, ==, "<b>&");
}

static void
test_an_edited_list_is_kept (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  g_autoptr (AdiWordList) words = NULL;

  restore (progress, path, ADI_RESTORE_MERGE);
  g_assert_cmpuint (count_teacher_lists (), ==, 1);
  save_list ("my-1", "cigüeña");
  restore (progress, path, ADI_RESTORE_MERGE);
  restore (progress, path, ADI_RESTORE_MERGE);
  g_assert_cmpuint (count_teacher_lists (), ==, 2);
  words = adi_catalog_load ("my-1", NULL, NULL);
  g_assert_cmpstr (adi_word_list_get (words, 0)->word, ==, "cigüeña");
}

static void
assert_refused (const char *path, AdiProgressError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (path, &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, (int) code);
}

static void
test_bad_contents_are_refused (void)
{
  static const struct {
    const char *change;
    AdiProgressError code;
  } cases[] = {
    { "PRAGMA user_version = 99", ADI_PROGRESS_ERROR_BACKUP_NEWER },
    { "PRAGMA application_id = 1", ADI_PROGRESS_ERROR_NOT_A_BACKUP },
    { "DROP TABLE words", ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
    { "DELETE FROM players WHERE id > 0", ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
    { "DELETE FROM players WHERE id = 0", ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
    { "UPDATE players SET name = hex (zeroblob (99))", ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
    { "UPDATE lists SET contents = 'hola'", ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
    { "DROP TABLE decks; CREATE VIEW decks AS WITH RECURSIVE n (i) AS"
      " (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT 0, i, '', 0 FROM n",
      ADI_PROGRESS_ERROR_BACKUP_DAMAGED },
  };
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_unlink (path);
    back_up (progress, path);
    run_sql (path, cases[i].change);
    assert_refused (path, cases[i].code);
  }
}

static void
test_bad_files_are_refused (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  g_autoptr (GBytes) whole = read_file (path);
  g_autoptr (GError) error = NULL;

  for (gssize size = g_bytes_get_size (whole) - 1; size > 100; size -= 5003) {
    g_assert_cmpint (truncate (path, size), ==, 0);
    assert_refused (path, ADI_PROGRESS_ERROR_BACKUP_DAMAGED);
  }
  g_assert_cmpint (truncate (path, ADI_MAX_BACKUP_BYTES + 1), ==, 0);
  assert_refused (path, ADI_PROGRESS_ERROR_BACKUP_TOO_BIG);
  g_file_set_contents (path, "", 0, NULL);
  assert_refused (path, ADI_PROGRESS_ERROR_NOT_A_BACKUP);
  g_file_set_contents (path, "gato,perro\n", -1, NULL);
  assert_refused (path, ADI_PROGRESS_ERROR_NOT_A_BACKUP);
  assert_refused (g_get_user_data_dir (), ADI_PROGRESS_ERROR_BACKUP_NOT_READ);
  g_assert_null (try_saving (progress, g_get_user_data_dir (), &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN);
}

static void
test_a_failed_restore_changes_nothing (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);

  run_sql (path, "INSERT INTO lists SELECT 'my-../fuera', contents FROM lists");
  adi_catalog_delete ("my-1", NULL);
  add_player (progress, "Beto");
  g_assert_null (try_restoring (progress, path, ADI_RESTORE_REPLACE, NULL));
  g_assert_cmpuint (count_teacher_lists (), ==, 0);
  g_assert_cmpint (adi_players_find (progress, "Beto"), >, ADI_GUEST);
}

static void
test_a_list_with_any_name_is_merged_once (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);

  run_sql (
      path,
      "INSERT INTO lists SELECT column1, contents FROM lists, (VALUES ('my-¿b:v?'), ('my-con'))");
  restore (progress, path, ADI_RESTORE_MERGE);
  restore (progress, path, ADI_RESTORE_MERGE);
  g_assert_cmpuint (count_teacher_lists (), ==, 3);
}

static void
test_version_1_is_restored (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  restore (progress, get_fixture ("backup-1.adivina"), ADI_RESTORE_REPLACE);
  g_assert_cmpuint (count_saved_moves (progress, adi_players_find (progress, "Ana")), ==, 3);
  g_assert_cmpuint (count_teacher_lists (), ==, 1);
}

static void
test_replacing_keeps_a_copy (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  gint64 beto = add_player (progress, "Beto");
  g_autoptr (AdiRestored) restored = NULL;

  play_round (progress, beto, &adi_number, "7", "guess 7");
  restored = try_restoring (progress, path, ADI_RESTORE_REPLACE, NULL);
  g_assert_cmpuint (count_rounds (progress, beto), ==, 0);
  g_assert_cmpuint (restore (progress, restored->copy_path, ADI_RESTORE_MERGE), ==, 1);
  g_assert_cmpuint (count_rounds (progress, beto), ==, 1);
}

static void
test_unsaved_rounds_are_included (void)
{
  g_autofree char *path = get_backup_path ();
  g_autofree char *store = get_store_path ();
  g_autofree char *players = NULL;
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  sqlite3 *other = NULL;

  sqlite3_open (store, &other);
  sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL);
  play_round (progress, add_player (progress, "Beto"), &adi_number, "7", "guess 50|guess 7");
  back_up (progress, path);
  assert_trouble (progress, ADI_TROUBLE_BUSY);
  sqlite3_close (other);
  players = query_file (path, "SELECT name, attempts FROM results JOIN players ON id = player"
                              " ORDER BY name");
  g_assert_cmpstr (players, ==, "Beto,2|O'Brien,1|");
}

static void
write_list_file (const char *name, const char *contents)
{
  g_autofree char *folder = adi_catalog_get_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
test_a_list_left_out_is_named (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  g_autoptr (AdiBackup) backup = NULL;
  g_autoptr (AdiSaved) saved = NULL;

  write_list_file ("rota.tsv", "\xff\xfe");
  saved = try_saving (progress, path, NULL);
  g_assert_cmpstrv (saved->left_out, ((const char *[]){ "rota.tsv", NULL }));
  backup = load (path, NULL);
  g_assert_cmpuint (adi_backup_count_lists (backup), ==, 1);
}

static void
test_too_much_is_refused_at_once (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  g_autoptr (GBytes) before = read_file (path);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  change_store ("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000)"
                " INSERT INTO players (id, name, name_key, avatar, seen_at)"
                " SELECT i, i, i, 0, 0 FROM n");
  g_assert_null (try_saving (progress, path, &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP);
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

/* It writes 280 MB, so it runs only with `-m slow`. */
static void
test_too_many_lists_are_refused_at_once (void)
{
  g_autofree char *path = get_backup_path ();
  g_autofree char *clue = g_strnfill (ADI_MAX_CLUE_CHARS, 'x');
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < ADI_MAX_ENTRIES; i++) {
    g_autofree char *word = g_strdup_printf ("palabra %u", i);

    adi_word_list_add (words, &(AdiEntry){ .word = word, .clue = clue }, NULL);
  }
  for (guint i = 0; i < 18; i++)
    g_free (adi_catalog_create ("Larga", "es", words, NULL));
  g_assert_null (try_saving (progress, path, &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/backup/everything-comes-back", test_everything_comes_back);
  add_test ("/backup/edited-list", test_an_edited_list_is_kept);
  add_test ("/backup/bad-contents", test_bad_contents_are_refused);
  add_test ("/backup/bad-files", test_bad_files_are_refused);
  add_test ("/backup/failed-restore", test_a_failed_restore_changes_nothing);
  add_test ("/backup/version-1", test_version_1_is_restored);
  add_test ("/backup/replacing-keeps-a-copy", test_replacing_keeps_a_copy);
  add_test ("/backup/unsaved-rounds", test_unsaved_rounds_are_included);
  add_test ("/backup/list-left-out", test_a_list_left_out_is_named);
  add_test ("/backup/too-much", test_too_much_is_refused_at_once);
  if (g_test_slow ())
    add_test ("/backup/too-many-lists", test_too_many_lists_are_refused_at_once);
  add_test ("/backup/list-names", test_a_list_with_any_name_is_merged_once);
  return run_tests ();
}
