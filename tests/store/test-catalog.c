#include "catalog.h"

#include "data-folder.h"
#include "known-words.h"

#define HEADER "#title: Uno\n#language: es\n#picture: x\n#group: teacher\n"

static AdiWordList *
make_words (void)
{
  static const AdiEntry entries[] = {
    { "#title: otro", "", NULL, ADI_LEVEL_HARD },
    { "ñandú", "<b>& \"corre\"", "🐦", ADI_LEVEL_EASY },
  };
  AdiWordList *words = adi_word_list_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_assert_true (adi_word_list_add (words, &entries[i], NULL));
  return words;
}

static char *
put_file (const char *name, const char *contents)
{
  g_autofree char *folder = adi_catalog_get_folder ();
  char *path = g_build_filename (folder, name, NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

static void
test_built_in (void)
{
  g_autoptr (GPtrArray) infos = adi_catalog_list ();

  g_assert_cmpstr (((AdiListInfo *) infos->pdata[0])->id, ==, ADI_DEFAULT_LIST);
  for (guint i = 0; i < infos->len; i++) {
    const AdiListInfo *info = infos->pdata[i];
    g_autoptr (GError) error = NULL;
    g_autoptr (AdiWordList) words = adi_catalog_load (info->id, NULL, &error);

    g_assert_no_error (error);
    g_assert_true (info->built_in);
    g_assert_cmpuint (info->size, ==, adi_word_list_get_size (words));
  }
}

static void
test_round_trip (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autofree char *id = adi_catalog_create (" ../Semana\t3\n", "en", words, NULL);
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) loaded = adi_catalog_load (id, &info, NULL);

  g_assert_cmpstr (info->title, ==, "../Semana 3");
  g_assert_cmpstr (info->language, ==, "en");
  g_assert_false (info->built_in);
  g_assert_cmpuint (info->size, ==, 2);
  for (guint i = 0; i < info->size; i++) {
    const AdiEntry *before = adi_word_list_get (words, i);
    const AdiEntry *after = adi_word_list_get (loaded, i);

    g_assert_cmpstr (after->word, ==, before->word);
    g_assert_cmpstr (after->clue, ==, before->clue);
    g_assert_cmpstr (after->picture, ==, before->picture);
    g_assert_cmpint (after->level, ==, before->level);
  }
}

static void
assert_first_title (const char *title)
{
  g_autoptr (GPtrArray) infos = adi_catalog_list ();

  g_assert_cmpstr (((AdiListInfo *) infos->pdata[0])->title, ==, title);
}

/* Saves an edit of the list as it is now, and says whether it took that list's place. */
static gboolean
save_over (const char *id, const char *title, const AdiWordList *words, GError **error)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) old = adi_catalog_load (id, &info, NULL);
  g_autofree char *saved =
      adi_catalog_save_edit (id, old != NULL ? info->revision : NULL, title, "es", words, error);

  return g_strcmp0 (saved, id) == 0;
}

static void
test_rename_delete_restore (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autofree char *older = adi_catalog_create ("Antigua", "es", words, NULL);
  g_autofree char *id = adi_catalog_create ("Nueva", "es", words, NULL);
  g_autofree char *deleted = NULL;

  g_assert_cmpstr (older, !=, id);
  g_assert_true (save_over (id, "Otra", words, NULL));
  assert_first_title ("Otra");
  deleted = adi_catalog_format (id, NULL);
  g_assert_true (adi_catalog_delete (id, NULL));
  assert_first_title ("Antigua");
  g_assert_true (adi_catalog_restore (id, deleted, NULL));
  assert_first_title ("Otra");
}

static void
assert_titles (const char *expected)
{
  g_autoptr (GPtrArray) ids = adi_catalog_list_ids (FALSE);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (AdiListInfo) info = adi_catalog_get_info (ids->pdata[i], NULL);

    g_string_append_printf (titles, "%s%s", i > 0 ? "|" : "", info->title);
  }
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
test_two_edits_both_survive (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autofree char *id = adi_catalog_create ("Uno", "es", words, NULL);
  g_autoptr (AdiListInfo) seen = NULL;
  g_autoptr (AdiWordList) loaded = adi_catalog_load (id, &seen, NULL);
  g_autofree char *first = adi_catalog_save_edit (id, seen->revision, "Uno", "en", loaded, NULL);
  g_autofree char *second = adi_catalog_save_edit (id, seen->revision, "Uno", "es", loaded, NULL);
  g_autoptr (AdiListInfo) kept = adi_catalog_get_info (id, NULL);

  g_assert_cmpstr (first, ==, id);
  g_assert_cmpstr (second, !=, id);
  g_assert_cmpstr (kept->language, ==, "en");
  assert_titles ("Uno (2)|Uno");
}

static void
test_undoing_a_deletion_overwrites_nothing (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autofree char *id = adi_catalog_create ("Borrada", "es", words, NULL);
  g_autofree char *deleted = adi_catalog_format (id, NULL);
  g_autofree char *saved = NULL;

  g_assert_true (adi_catalog_delete (id, NULL));
  saved = adi_catalog_save_edit (id, "old", "Guardada", "es", words, NULL);

  g_assert_cmpstr (saved, ==, id);
  g_assert_true (adi_catalog_restore (id, deleted, NULL));
  assert_titles ("Borrada|Guardada");
}

static void
test_built_in_lists_lend (void)
{
  static const AdiEntry entries[] = {
    { "el León", "", NULL, ADI_LEVEL_HARD },
    { "tigre", "Ruge", "⭐", ADI_LEVEL_HARD },
    { "zzz", "", NULL, ADI_LEVEL_HARD },
  };
  g_autoptr (AdiWordList) words = adi_word_list_new ();
  g_autoptr (AdiWordList) pictured = NULL;
  g_autoptr (AdiWordList) clued = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    adi_word_list_add (words, &entries[i], NULL);
  pictured = adi_known_words_lend (words, "es", 0, FALSE);
  clued = adi_known_words_lend (words, "es", 0, TRUE);
  g_assert_cmpstr (adi_word_list_get (pictured, 0)->picture, ==, "🦁");
  g_assert_cmpstr (adi_word_list_get (pictured, 1)->picture, ==, "⭐");
  g_assert_cmpuint (adi_known_words_count_clues (pictured, "es"), ==, 1);
  g_assert_cmpuint (adi_known_words_count_clues (clued, "es"), ==, 0);
  g_assert_cmpstr (adi_word_list_get (clued, 1)->clue, ==, "Ruge");
  g_assert_cmpstr (adi_known_words_guess_language (words, "en"), ==, "es");
}

static void
assert_save_fails (const char *id, const char *title, const AdiWordList *words, AdiListError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save_over (id, title, words, &error));
  g_assert_error (error, ADI_LIST_ERROR, (int) code);
}

static void
test_refusals (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autoptr (AdiWordList) none = adi_word_list_new ();
  g_autofree char *id = adi_catalog_create ("Uno", "es", words, NULL);
  g_autofree char *long_title = g_strnfill (ADI_MAX_TITLE_CHARS + 1, 'a');

  assert_save_fails (id, " \u200B", words, ADI_LIST_ERROR_BAD_TITLE);
  assert_save_fails (id, long_title, words, ADI_LIST_ERROR_BAD_TITLE);
  assert_save_fails (id, "Dos", none, ADI_LIST_ERROR_NO_WORDS);
  assert_save_fails (ADI_DEFAULT_LIST, "Dos", words, ADI_LIST_ERROR_BUILT_IN);
  assert_first_title ("Uno");
}

static void
test_id_stays_in_folder (void)
{
  g_autoptr (AdiWordList) words = make_words ();
  g_autofree char *outside = put_file ("../out.tsv", "#adivina-list: 1\n" HEADER "sol\t\teasy\n");

  g_assert_null (adi_catalog_load ("my-../out", NULL, NULL));
  g_assert_false (adi_catalog_delete ("my-../out", NULL));
  assert_save_fails ("my-../out", "Dos", words, ADI_LIST_ERROR_NOT_FOUND);
  g_assert_true (g_file_test (outside, G_FILE_TEST_EXISTS));
}

/* The first version of the format, as an editor on Windows would leave it. */
static void
test_version_1 (void)
{
  g_autofree char *path =
      put_file ("Semana 3.tsv", "\uFEFF#adivina-list: 1\r\n" HEADER "\r\nsol\tBrilla\teasy\r\n");
  g_autoptr (AdiWordList) words = adi_catalog_load ("my-Semana 3", NULL, NULL);

  g_assert_nonnull (path);
  g_assert_cmpstr (adi_word_list_get (words, 0)->clue, ==, "Brilla");
  assert_first_title ("Uno");
}

static void
test_unreadable_is_kept (void)
{
  static const struct {
    const char *contents;
    AdiListError code;
  } files[] = {
    { "", ADI_LIST_ERROR_DAMAGED },
    { "#adivina-list: 1\n" HEADER, ADI_LIST_ERROR_DAMAGED },
    { "#adivina-list: 1\n" HEADER "sol\t\teasy\nluna\tBri", ADI_LIST_ERROR_DAMAGED },
    { "#adivina-list: 1\n" HEADER "ni\xF1o\t\teasy\n", ADI_LIST_ERROR_DAMAGED },
    { "#adivina-list: 2\nanything", ADI_LIST_ERROR_NEWER },
  };
  g_autoptr (AdiWordList) words = make_words ();

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path = put_file ("bad.tsv", files[i].contents);
    g_autoptr (GPtrArray) unreadable = adi_catalog_list_unreadable ();
    g_autofree char *after = NULL;

    g_assert_cmpuint (unreadable->len, ==, 1);
    g_assert_cmpstr (((AdiUnreadableList *) unreadable->pdata[0])->path, ==, path);
    g_assert_error (((AdiUnreadableList *) unreadable->pdata[0])->error, ADI_LIST_ERROR,
                    (int) files[i].code);
    g_assert_false (save_over ("my-bad", "Dos", words, NULL));
    g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
    g_assert_cmpstr (after, ==, files[i].contents);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/catalog/built-in", test_built_in);
  add_test ("/catalog/round-trip", test_round_trip);
  add_test ("/catalog/rename-delete-restore", test_rename_delete_restore);
  add_test ("/catalog/two-edits-both-survive", test_two_edits_both_survive);
  add_test ("/catalog/undo-overwrites-nothing", test_undoing_a_deletion_overwrites_nothing);
  add_test ("/catalog/built-in-lists-lend", test_built_in_lists_lend);
  add_test ("/catalog/refusals", test_refusals);
  add_test ("/catalog/id-stays-in-folder", test_id_stays_in_folder);
  add_test ("/catalog/version-1", test_version_1);
  add_test ("/catalog/unreadable-is-kept", test_unreadable_is_kept);
  return run_tests ();
}
