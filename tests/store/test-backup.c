#include "backup.h"
#include "catalog.h"
#include "progress-support.h"

#include <unistd.h>

static char *
get_backup_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "copia 100%?.adivina", NULL);
}

static void
save_list (const char *id, const char *word)
{
  g_autoptr (AdiWordList) words = adi_word_list_new ();

  adi_word_list_add (words, &(AdiEntry){ .word = word, .clue = "<b>&" }, NULL);
  g_assert_true (adi_catalog_save (id, "Semana 1", "es", words, NULL));
}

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

  play_round (progress, ana, &adi_hangman, "sol", "give-up");
  play_round (progress, ana, &adi_bulls, "1234", "guess 5678|cross 5");
  save_list ("my-1", "ñandú");
  g_assert_true (adi_backup_save (progress, path, NULL));
  return progress;
}

static void
restore (AdiProgress *progress, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiBackup) backup = adi_backup_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (adi_backup_count_lists (backup), ==, 1);
  g_assert_true (adi_backup_restore (backup, progress, NULL));
}

static void
test_everything_comes_back (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  gint64 ana = adi_players_find (progress, "O'Brien");
  g_autoptr (AdiPlayerReport) report = NULL;
  g_autoptr (AdiWordList) words = NULL;

  adi_players_delete (progress, ana, NULL);
  g_bytes_unref (adi_catalog_delete ("my-1", NULL));
  add_player (progress, "Beto");
  restore (progress, path);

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

  restore (progress, path);
  g_assert_cmpuint (count_teacher_lists (), ==, 1);
  save_list ("my-1", "cigüeña");
  restore (progress, path);
  restore (progress, path);
  g_assert_cmpuint (count_teacher_lists (), ==, 2);
  words = adi_catalog_load ("my-1", NULL, NULL);
  g_assert_cmpstr (adi_word_list_get (words, 0)->word, ==, "cigüeña");
}

static void
assert_refused (const char *path, AdiProgressError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (adi_backup_load (path, &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, (int) code);
}

static void
test_bad_contents_are_refused (void)
{
  static const struct {
    const char *change;
    AdiProgressError code;
  } cases[] = {
    { "PRAGMA user_version = 3", ADI_PROGRESS_ERROR_BACKUP_NEWER },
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
    g_assert_true (adi_backup_save (progress, path, NULL));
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

  for (gssize size = g_bytes_get_size (whole) - 1; size > 100; size -= 3001) {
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
  g_assert_false (adi_backup_save (progress, g_get_user_data_dir (), &error));
  g_assert_error (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN);
}

static void
test_a_failed_restore_changes_nothing (void)
{
  g_autofree char *path = get_backup_path ();
  g_autoptr (AdiProgress) progress = back_up_a_class (path);
  g_autoptr (AdiBackup) backup = NULL;

  run_sql (path, "INSERT INTO lists SELECT 'my-../fuera', contents FROM lists");
  backup = adi_backup_load (path, NULL);
  g_bytes_unref (adi_catalog_delete ("my-1", NULL));
  add_player (progress, "Beto");
  g_assert_false (adi_backup_restore (backup, progress, NULL));
  g_assert_cmpuint (count_teacher_lists (), ==, 0);
  g_assert_cmpint (adi_players_find (progress, "Beto"), >, ADI_GUEST);
}

static void
test_version_1_is_restored (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();

  restore (progress,
           g_test_get_filename (G_TEST_DIST, "store", "fixtures", "backup-1.adivina", NULL));
  g_assert_cmpuint (count_saved_moves (progress, adi_players_find (progress, "Ana")), ==, 3);
  g_assert_cmpuint (count_teacher_lists (), ==, 1);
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
  return run_tests ();
}
