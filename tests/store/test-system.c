/* The promises of src/system, which each system keeps in its own way. */

#include "catalog.h"
#include "data-folder.h"
#include "disk.h"
#include "file-lock.h"
#include "file-name.h"

#define BIG_NUMBER G_GINT64_CONSTANT (0x12345678ABCDE)

static char *
get_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "Año 3.º ñ", NULL);
}

static void
assert_only_file_holds (const char *expected)
{
  g_autofree char *path = get_path ();
  g_autoptr (GDir) folder = g_dir_open (g_get_user_data_dir (), 0, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "Año 3.º ñ");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_a_full_disk_keeps_the_old_file (void)
{
  g_autofree char *path = get_path ();
  gboolean replaced;

  g_assert_true (adi_disk_replace (path, "a\nb", 3, 0600, NULL));
  limit_file_size (4);
  replaced = adi_disk_replace (path, "longer", 6, 0600, NULL);
  limit_file_size (NO_LIMIT);
  g_assert_false (replaced);
  assert_only_file_holds ("a\nb");
}

/* Linux replaces it, and Windows says why it cannot. */
static void
test_an_open_file_is_never_lost (void)
{
  g_autofree char *path = get_path ();
  g_autoptr (GError) error = NULL;
  FILE *reader;

  g_assert_true (adi_disk_replace (path, "old", 3, 0600, NULL));
  reader = g_fopen (path, "rb");
  if (!adi_disk_replace (path, "new", 3, 0600, &error))
    g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_TXTBSY);
  g_assert_cmpint (fclose (reader), ==, 0);
  assert_only_file_holds (error != NULL ? "old" : "new");
}

static void
hold_a_lock (const char *path)
{
  adi_file_lock_number (path, BIG_NUMBER);
  g_atomic_int_inc (get_shared_count ());
  g_usleep (G_TIME_SPAN_MINUTE);
}

static void
test_a_lock_ends_with_its_program (void)
{
  g_autofree char *path = get_path ();
  const guint *held = get_shared_count ();
  Child *child = start_child (hold_a_lock, path);

  while (g_atomic_int_get (held) == 0 && child_is_running (child))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_assert_true (adi_file_number_is_locked (path, BIG_NUMBER));
  g_assert_false (adi_file_number_is_locked (path, (guint32) BIG_NUMBER));
  kill_child (child);
  g_assert_cmpint (wait_for_child (child), ==, CHILD_KILLED);
  g_assert_false (adi_file_number_is_locked (path, BIG_NUMBER));
}

static void
test_names_are_mended (void)
{
  static const char *const names[][2] = {
    { "3.º Ñ.pdf", "3.º Ñ.pdf" },     { "¿b/v?: \"a\\b\".pdf", "¿b-v-- -a-b-.pdf" },
    { "con.tsv", "_con.tsv" },        { "COM1", "_COM1" },
    { "conejos.tsv", "conejos.tsv" }, { "a\tb etc.", "a-b etc-" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *mended = adi_file_name_mend (names[i][0]);

    g_assert_cmpstr (mended, ==, names[i][1]);
  }
}

static void
assert_completed (const char *typed, const char *expected)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), typed, NULL);
  g_autofree char *whole = adi_file_name_complete (path, ".pdf");
  g_autofree char *name = g_path_get_basename (whole);

  g_assert_cmpstr (name, ==, expected);
  g_assert_true (g_file_set_contents (whole, "", 0, NULL));
}

static void
test_a_typed_name_gets_its_suffix_and_replaces_nothing (void)
{
  assert_completed ("3.º A", "3.º A.pdf");
  assert_completed ("3.º A", "3.º A-2.pdf");
  assert_completed ("3.º A.pdf", "3.º A.pdf");
  assert_completed ("ficha.PDF", "ficha.PDF");
}

/* On Linux these are plain names, which a teacher may have given her files. */
static void
test_a_list_is_a_file_in_its_folder (void)
{
  static const char *const ids[] = { "my-..\\fuera", "my-a:b", "my-nul" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autofree char *path = adi_catalog_get_path (ids[i], NULL);

    g_assert_cmpint (path != NULL, ==, G_DIR_SEPARATOR == '/');
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/system/suffix", test_a_typed_name_gets_its_suffix_and_replaces_nothing);
  add_test ("/system/full-disk", test_a_full_disk_keeps_the_old_file);
  add_test ("/system/open-file", test_an_open_file_is_never_lost);
  add_test ("/system/lock", test_a_lock_ends_with_its_program);
  add_test ("/system/names", test_names_are_mended);
  add_test ("/system/list-ids", test_a_list_is_a_file_in_its_folder);
  return run_tests ();
}
