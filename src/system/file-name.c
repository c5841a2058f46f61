#include "file-name.h"

#include <string.h>

/* Windows takes these for devices, in any folder and with any suffix. */
#define DEVICE "^(CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[0-9¹²³]) *(\\.|$)"

char *
adi_file_name_mend (const char *name)
{
  char *mended = g_utf8_make_valid (name, -1);
  g_autofree char *device = NULL;

  for (char *at = mended; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr ("/\\:*?\"<>|", *at) != NULL ||
        (at[1] == '\0' && strchr (". ", *at) != NULL))
      *at = '-';
  if (!g_regex_match_simple (DEVICE, mended, G_REGEX_CASELESS, 0))
    return mended;
  device = mended;
  return g_strconcat ("_", device, NULL);
}

char *
adi_file_name_complete (const char *path, const char *suffix)
{
  char *whole;

  if (g_ascii_strcasecmp (strrchr (path, '.') ?: "", suffix) == 0 ||
      g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup (path);
  whole = g_strconcat (path, suffix, NULL);
  for (guint number = 2; g_file_test (whole, G_FILE_TEST_EXISTS); number++) {
    g_free (whole);
    whole = g_strdup_printf ("%s-%u%s", path, number, suffix);
  }
  return whole;
}
