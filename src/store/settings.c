#include "settings.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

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

/* Changes one key in the file as it is now, since another program may have changed others. */
static gboolean
write_key (const char *key, const char *value)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *old = NULL;
  gboolean written;
  int lock;

  g_mkdir_with_parents (folder, 0700);
  lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (lock < 0)
    return FALSE;
  flock (lock, LOCK_EX);
  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  old = g_key_file_get_string (file, GROUP, key, NULL);
  g_key_file_set_string (file, GROUP, key, value);
  written = g_strcmp0 (old, value) == 0 || g_key_file_save_to_file (file, path, NULL);
  g_close (lock, NULL);
  return written;
}

gboolean
adi_settings_set_string (const char *key, const char *value)
{
  g_key_file_set_string (get_file (), GROUP, key, value);
  return write_key (key, value);
}
