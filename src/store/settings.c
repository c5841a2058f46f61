#include "settings.h"

#include "disk.h"
#include "file-lock.h"
#include "files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define GROUP "Adivina"

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_config_dir (), "adivina", name, NULL);
}

static GKeyFile *
get_file (void)
{
  static GKeyFile *file;

  if (file == NULL) {
    g_autofree char *path = get_path ("settings.ini");

    file = g_key_file_new ();
    g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  }
  return file;
}

char *
adi_settings_get_string (const char *key, const char *fallback)
{
  return g_key_file_get_string (get_file (), GROUP, key, NULL) ?: g_strdup (fallback);
}

/* Changes one key in the file as it is now, since another program may have changed others. */
gboolean
adi_settings_set_string (const char *key, const char *value)
{
  g_autofree char *path = get_path ("settings.ini");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *old = NULL;
  g_autofree char *text = NULL;
  gboolean written;
  int lock;

  g_key_file_set_string (get_file (), GROUP, key, value);
  g_mkdir_with_parents (folder, 0700);
  lock = adi_file_lock_folder (folder);
  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  old = g_key_file_get_string (file, GROUP, key, NULL);
  g_key_file_set_string (file, GROUP, key, value);
  text = g_key_file_to_data (file, NULL, NULL);
  written = g_strcmp0 (old, value) == 0 || adi_disk_replace (path, text, strlen (text), 0666, NULL);
  adi_file_unlock (lock);
  return written;
}

/* So that a child who opens the file does not simply read the digits. */
static char *
disguise (const char *pin)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, pin, -1);
}

gboolean
adi_pin_is_set (void)
{
  g_autofree char *path = get_path ("pin");

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
adi_pin_is_well_formed (const char *pin)
{
  gsize digits = strspn (pin, "0123456789");

  return pin[digits] == '\0' && digits >= ADI_MIN_PIN_DIGITS && digits <= ADI_MAX_PIN_DIGITS;
}

gboolean
adi_pin_matches (const char *pin)
{
  g_autofree char *path = get_path ("pin");
  g_autofree char *typed = disguise (pin);
  g_autofree char *stored = NULL;

  return g_file_get_contents (path, &stored, NULL, NULL) ? g_str_equal (stored, typed)
                                                         : !adi_pin_is_set ();
}

gboolean
adi_pin_set (const char *pin, GError **error)
{
  g_autofree char *path = get_path ("pin");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *stored = pin != NULL ? disguise (pin) : NULL;

  if (stored != NULL) {
    g_mkdir_with_parents (folder, 0700);
    return adi_disk_replace (path, stored, strlen (stored), 0666, error);
  }
  return g_unlink (path) == 0 || errno == ENOENT || adi_file_refuse (error, errno);
}
