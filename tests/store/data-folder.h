#pragma once

#include "rig.h"

#include <glib/gstdio.h>

/* Gives each test an empty data folder. G_TEST_OPTION_ISOLATE_DIRS would do the same, but GLib
 * leaks its paths on purpose, and LeakSanitizer reports them. */

static inline void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

static inline void
init_tests (int *argc, char ***argv)
{
  g_autofree char *folder = NULL;

  run_if_child ();
  folder = g_dir_make_tmp ("adivina-test-XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_test_init (argc, argv, NULL);
  g_assert_cmpstr (g_get_user_data_dir (), ==, folder);
}

static inline void
empty_data_folder (gpointer fixture, gconstpointer data)
{
  remove_tree (g_get_user_data_dir ());
  g_mkdir (g_get_user_data_dir (), 0700);
}

static inline void
call_test (gpointer fixture, gconstpointer test)
{
  ((GTestFunc) test) ();
}

static inline void
add_test (const char *path, GTestFunc test)
{
  g_test_add_vtable (path, 0, test, empty_data_folder, call_test, NULL);
}

static inline void
add_data_test (const char *path, gconstpointer data, GTestFixtureFunc test)
{
  g_test_add_vtable (path, 0, data, empty_data_folder, test, NULL);
}

static inline int
run_tests (void)
{
  int status = g_test_run ();

  remove_tree (g_get_user_data_dir ());
  return status;
}
