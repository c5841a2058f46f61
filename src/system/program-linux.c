#include "program.h"

#include "config.h"

#include <locale.h>

char **
adi_program_start (char **argv)
{
  /* Not LC_NUMERIC: libraries such as libxlsxwriter would write its decimal comma into files. */
  static const int categories[] = { LC_COLLATE,  LC_CTYPE, LC_MESSAGES,
                                    LC_MONETARY, LC_PAPER, LC_TIME };

  /* LC_ALL would fail whole if one of them named a locale that is not generated. */
  for (gsize i = 0; i < G_N_ELEMENTS (categories); i++)
    (void) setlocale (categories[i], "");
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  /* gettext ignores LANGUAGE in a locale named C, or from glibc 2.39 C.UTF-8, and there may be no
   * other. With a leading slash, glibc loads that same locale by its path, under another name. */
  (void) setlocale (LC_MESSAGES, "/C.utf8");
  return argv;
}

char *
adi_program_get_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return g_path_get_dirname (program != NULL ? program : "/");
}

char *
adi_program_get_catalogues (void)
{
  return g_strdup (LOCALEDIR);
}
