#include "data-folder.h"
#include "settings.h"

#define N_KEYS 10

static void
set_keys (const char *prefix)
{
  for (guint i = 0; i < N_KEYS; i++) {
    g_autofree char *key = g_strdup_printf ("%s-%u", prefix, i);

    g_assert_true (adi_settings_set_string (key, "on"));
  }
}

static void
test_two_programs_keep_each_others_changes (void)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "adivina/settings.ini", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) keys = NULL;
  Child *child;

  g_free (adi_settings_get_string ("first-0", NULL));
  child = start_child (set_keys, "second");
  set_keys ("first");
  g_assert_cmpint (wait_for_child (child), ==, CHILD_FINISHED);
  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (file, "Adivina", NULL, NULL);
  g_assert_cmpuint (g_strv_length (keys), ==, 2 * N_KEYS);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/settings/two-programs", test_two_programs_keep_each_others_changes);
  return run_tests ();
}
