#include "arguments.h"

#include "config.h"
#include "language.h"
#include "options.h"

#include <glib/gi18n.h>

void
adi_cli_complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *readable = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  /* The message may quote an argument or a file name that is not text. */
  readable = g_utf8_make_valid (message, -1);
  g_printerr ("adivina-cli: %s\n", readable);
}

void
adi_cli_complain_take (char *message)
{
  if (message != NULL)
    adi_cli_complain ("%s", message);
  g_free (message);
}

/* Takes the error, if there is one, and returns whether there was none. */
static gboolean
accept (GError *error)
{
  if (error == NULL)
    return TRUE;
  adi_cli_complain ("%s", error->message);
  g_error_free (error);
  return FALSE;
}

gboolean
adi_cli_parse (int *argc, char ***argv, const GOptionEntry *entries, const char *operands,
               int min_operands, int max_operands)
{
  static const GOptionEntry common[] = { ADI_OPTION_LANGUAGE, G_OPTION_ENTRY_NULL };
  g_autofree char *name = g_strconcat ("adivina-cli ", (*argv)[0], NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  GError *error = NULL;

  g_set_prgname (name);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, &error))
    return accept (error);

  if (*argc - 1 < min_operands)
    adi_cli_complain (_ ("%s is missing. See “%s --help”."), operands, name);
  else if (*argc - 1 > max_operands)
    adi_cli_complain (_ ("“%s” is one argument too many. See “%s --help”."),
                      (*argv)[max_operands + 1], name);
  return *argc - 1 >= min_operands && *argc - 1 <= max_operands;
}

const AdiGame *
adi_cli_parse_game (const char *id)
{
  GError *error = NULL;
  const AdiGame *game = adi_option_parse_game (id, &error);

  return accept (error) ? game : NULL;
}

const AdiStop *
adi_cli_parse_stop (const AdiGame *game, const char *id)
{
  const AdiStop *stop = adi_stop_find (id);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (stop != NULL && stop->game == game)
    return stop;
  for (guint i = 0; i < adi_path_count_stops (game); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", adi_path_get_stop (game, i)->id);
  adi_cli_complain (_ ("There is no stop “%s” in %s. Choose one of these: %s."), id, game->id,
                    ids->str);
  return NULL;
}

gboolean
adi_cli_parse_level (const char *id, AdiLevel *level)
{
  GError *error = NULL;

  adi_option_parse_level (id, level, &error);
  return accept (error);
}

gboolean
adi_cli_parse_rival (const char *id, AdiRival *rival)
{
  if (id == NULL || (adi_rival_parse (id, rival) && *rival != ADI_RIVAL_NONE))
    return TRUE;
  adi_cli_complain (_ ("There is no rival “%s”. Choose beginner, good or perfect."), id);
  return FALSE;
}

GRand *
adi_cli_parse_seed (const char *seed)
{
  GError *error = NULL;
  GRand *rand = adi_option_parse_seed (seed, &error);

  return accept (error) ? rand : NULL;
}
