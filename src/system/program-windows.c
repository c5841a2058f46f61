#include "program.h"

#include "console.h"

#include <locale.h>
#include <windows.h>

#define LONGEST_PATH 32768

/* The language is that of Windows's menus, and the country, which decides the paper, that of its
 * formats. GLib, gettext and GTK all read them from LANG. */
static void
name_locale (void)
{
  char language[LOCALE_NAME_MAX_LENGTH] = "es", country[LOCALE_NAME_MAX_LENGTH] = "ES";
  g_autofree char *name = NULL;

  GetLocaleInfoA (GetUserDefaultUILanguage (), LOCALE_SISO639LANGNAME, language, sizeof language);
  GetLocaleInfoA (LOCALE_USER_DEFAULT, LOCALE_SISO3166CTRYNAME, country, sizeof country);
  name = g_strdup_printf ("%s_%s.UTF-8", language, country);
  /* gettext translates nothing in the locale "C". */
  g_setenv ("LANG", name, g_strcmp0 (g_getenv ("LANG"), "C") == 0);
}

char **
adi_program_start (char **argv)
{
  (void) setlocale (LC_COLLATE, "");
  name_locale ();
  adi_console_set_up ();
  /* Only through fontconfig does Pango find the fonts that are shipped, and draw colour emoji. */
  g_setenv ("PANGOCAIRO_BACKEND", "fc", FALSE);
  /* GLib would start a bus of its own, which nothing here uses. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  return g_win32_get_command_line ();
}

char *
adi_program_get_folder (void)
{
  g_autofree wchar_t *wide = g_new0 (wchar_t, LONGEST_PATH);
  g_autofree char *program = NULL;

  GetModuleFileNameW (NULL, wide, LONGEST_PATH);
  program = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  return g_path_get_dirname (program != NULL ? program : "");
}

/* The program's folder may be anywhere, and gettext takes a path in the system's code page. */
char *
adi_program_get_catalogues (void)
{
  g_autofree char *root = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *path = g_build_filename (root, "share", "locale", NULL);

  return g_win32_locale_filename_from_utf8 (path) ?: g_steal_pointer (&path);
}
