#include "pin.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "adivina", "pin", NULL);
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
  g_autofree char *path = get_path ();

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
  g_autofree char *path = get_path ();
  g_autofree char *typed = disguise (pin);
  g_autofree char *stored = NULL;

  return g_file_get_contents (path, &stored, NULL, NULL) ? g_str_equal (stored, typed)
                                                         : !adi_pin_is_set ();
}

gboolean
adi_pin_set (const char *pin, GError **error)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *stored = pin != NULL ? disguise (pin) : NULL;

  if (stored != NULL) {
    g_mkdir_with_parents (folder, 0700);
    return g_file_set_contents (path, stored, -1, error);
  }
  if (g_unlink (path) == 0 || errno == ENOENT)
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}
