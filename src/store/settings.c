#include "settings.h"

#include <glib/gstdio.h>

#define GROUP "Adivina"

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "adivina", "settings.ini", NULL);
}

static GKeyFile *
get_file (void)
{
  static GKeyFile *file;

  if (file == NULL) {
    g_autofree char *path = get_path ();

    file = g_key_file_new ();
    g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  }
  return file;
}

char *
adi_settings_get_string (const char *key, const char *fallback)
{
  char *value = g_key_file_get_string (get_file (), GROUP, key, NULL);

  return value != NULL ? value : g_strdup (fallback);
}

void
adi_settings_set_string (const char *key, const char *value)
{
  g_autofree char *old = adi_settings_get_string (key, NULL);
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (old, value) == 0)
    return;
  g_key_file_set_string (get_file (), GROUP, key, value);

  /* A preference that cannot be written still holds until the program ends. */
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (get_file (), path, &error))
    g_debug ("Preferences not saved: %s", error->message);
}
