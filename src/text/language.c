#include "language.h"

#include "config.h"
#include "program.h"
#include "settings.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const languages[] = { "es", "en", NULL };
static const char *current = "en";

static gboolean
is_supported (const char *language)
{
  return language != NULL && g_strv_contains (languages, language);
}

static const char *
find_option (char **argv)
{
  const char *language = NULL;

  for (; argv != NULL && *argv != NULL && !g_str_equal (*argv, "--"); argv++) {
    if (g_str_equal (*argv, "--lang"))
      language = argv[1];
    else if (g_str_has_prefix (*argv, "--lang="))
      language = *argv + strlen ("--lang=");
  }
  return language;
}

/* The environment is read directly, since the locale that it names may not be generated. */
static const char *
get_locale_language (void)
{
  static const char *const variables[] = { "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++) {
    const char *value = g_getenv (variables[i]);

    if (value != NULL && *value != '\0')
      return g_str_has_prefix (value, "en") && !g_ascii_isalpha (value[2]) ? "en" : "es";
  }
  return "es";
}

/* A program in the build tree sits two folders below its own catalogues. */
static char *
find_catalogues (void)
{
  g_autofree char *folder = adi_program_get_folder ();
  g_autofree char *built = g_build_filename (folder, "..", "..", "po", NULL);
  g_autofree char *spanish = g_build_filename (built, "es", "LC_MESSAGES", NULL);

  return g_file_test (spanish, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&built)
                                                   : adi_program_get_catalogues ();
}

char **
adi_language_init (char **argv)
{
  char **arguments = adi_program_start (argv);
  g_autofree char *catalogues = find_catalogues ();
  g_autofree char *preferred = adi_settings_get_string (ADI_SETTING_LANGUAGE, NULL);
  const char *language = find_option (arguments);
  g_autofree char *folders = NULL;

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  if (!is_supported (language))
    language = is_supported (preferred) ? preferred : get_locale_language ();
  /* The environment cannot change once there are threads. gettext looks in a subfolder for each of
   * these, so "." lets adi_language_set() choose a language by naming its folder. */
  folders = g_strconcat (language, ":.", NULL);
  g_setenv ("LANGUAGE", folders, TRUE);
  textdomain (GETTEXT_PACKAGE);
  adi_language_set (language);
  return arguments;
}

/* Binding a domain also makes gettext forget the translations that it has cached. */
static void
bind_to_current (const char *domain)
{
  const char *bound = bindtextdomain (domain, NULL);
  g_autofree char *last = g_path_get_basename (bound);
  g_autofree char *root = is_supported (last) ? g_path_get_dirname (bound) : g_strdup (bound);
  g_autofree char *folder = g_build_filename (root, current, NULL);

  bindtextdomain (domain, folder);
}

void
adi_language_set (const char *language)
{
  static const char *const domains[] = { GETTEXT_PACKAGE, "glib20", "gtk40", "libadwaita" };

  current = g_intern_string (is_supported (language) ? language : languages[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    bind_to_current (domains[i]);
}

const char *
adi_language_get (void)
{
  return current;
}

gboolean
adi_language_check_option (const char *name, const char *value, gpointer data, GError **error)
{
  if (is_supported (value))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no language “%s”. Choose es or en."), value);
  return FALSE;
}
