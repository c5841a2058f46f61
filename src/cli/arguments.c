#include "arguments.h"

#include "config.h"
#include "options.h"

#include <glib/gi18n.h>

void
adi_cli_complain_take (char *message)
{
  /* The message may quote an argument or a file name that is not text. */
  g_autofree char *readable = message != NULL ? g_utf8_make_valid (message, -1) : NULL;

  if (readable != NULL)
    g_printerr ("adivina-cli: %s\n", readable);
  g_free (message);
}

gboolean
adi_cli_complain (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  adi_cli_complain_take (g_strdup_vprintf (format, arguments));
  va_end (arguments);
  return FALSE;
}

int
adi_cli_fail (int status, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  adi_cli_complain_take (g_strdup_vprintf (format, arguments));
  va_end (arguments);
  return status;
}

gboolean
adi_cli_parse (int *argc, char ***argv, const GOptionEntry *entries, const char *operands,
               int min_operands, int max_operands)
{
  static const GOptionEntry common[] = { ADI_OPTION_LANGUAGE, G_OPTION_ENTRY_NULL };
  g_autofree char *name = g_strconcat ("adivina-cli ", (*argv)[0], NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  g_auto (GStrv) left = g_strdupv (*argv);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &left, &error))
    return adi_cli_complain ("%s", error->message);
  for (*argc = 0; left[*argc] != NULL; ++*argc)
    (*argv)[*argc] = (char *) g_intern_string (left[*argc]);
  (*argv)[*argc] = NULL;
  if (*argc - 1 < min_operands)
    return adi_cli_complain (_ ("%s is missing. See “%s --help”."), operands, name);
  if (*argc - 1 > max_operands)
    return adi_cli_complain (_ ("“%s” is one argument too many. See “%s --help”."),
                             (*argv)[max_operands + 1], name);
  return TRUE;
}

gboolean
adi_cli_parse_game (const char *id, const AdiGame **game)
{
  g_autoptr (GError) error = NULL;

  *game = adi_option_parse_game (id, &error);
  return *game != NULL || adi_cli_complain ("%s", error->message);
}

gboolean
adi_cli_parse_stop (const AdiGame *game, const char *id, const AdiStop **stop)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  *stop = adi_stop_find (id);
  if (*stop != NULL && (*stop)->game == game)
    return TRUE;
  for (guint i = 0; i < adi_path_count_stops (game); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", adi_path_get_stop (game, i)->id);
  return adi_cli_complain (_ ("There is no stop “%s” in %s. Choose one of these: %s."), id,
                           game->id, ids->str);
}

gboolean
adi_cli_parse_level (const char *id, AdiLevel *level)
{
  g_autoptr (GError) error = NULL;

  return adi_option_parse_level (id, level, &error) || adi_cli_complain ("%s", error->message);
}

gboolean
adi_cli_parse_rival (const char *id, AdiRival *rival)
{
  if (id == NULL || (adi_rival_parse (id, rival) && *rival != ADI_RIVAL_NONE))
    return TRUE;
  return adi_cli_complain (_ ("There is no rival “%s”. Choose beginner, good or perfect."), id);
}

gboolean
adi_cli_parse_seed (const char *seed, GRand **rand)
{
  g_autoptr (GError) error = NULL;

  *rand = adi_option_parse_seed (seed, &error);
  return *rand != NULL || adi_cli_complain ("%s", error->message);
}
