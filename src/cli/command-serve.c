#include "commands.h"

#include "arguments.h"
#include "class-server.h"
#include "class-text.h"
#include "list-option.h"
#include "options.h"
#include "progress-text.h"
#include "recorder.h"
#include "terminal.h"

#include <glib-unix.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char *address;
  char *port;
  char *list;
  char *secret;
  char *level;
  char *seed;
  gboolean duels;
  gboolean balloons;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->address);
  g_free (options->port);
  g_free (options->list);
  g_free (options->secret);
  g_free (options->level);
  g_free (options->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse_options (int argc, char **argv, Options *options)
{
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("address", &options->address, N_ ("Listen at this IP address alone"), "A"),
    ADI_OPTION_TEXT ("port", &options->port, N_ ("The port; 0 picks a free one"), "N"),
    ADI_OPTION_TEXT ("list", &options->list, N_ ("A list’s id, or a file of words"), N_ ("LIST")),
    ADI_OPTION_SECRET (&options->secret),
    ADI_OPTION_LEVEL (&options->level),
    ADI_OPTION_SEED (&options->seed),
    { "duels", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &options->duels,
      N_ ("Pair the pupils for the number race"), NULL },
    { "balloons", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &options->balloons,
      N_ ("Balloons in place of the gallows"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return adi_cli_parse (&argc, &argv, entries, NULL, 0, 0);
}

static gboolean
parse_port (const char *text, int *port)
{
  guint64 value = 0;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT16, &value, NULL)) {
    adi_cli_complain (_ ("A port is a whole number from 0 to %d."), G_MAXUINT16);
    return FALSE;
  }
  *port = (int) value;
  return TRUE;
}

static void
report_trouble (AdiProgress *progress)
{
  g_autofree char *trouble = adi_progress_text_trouble (progress);

  if (trouble != NULL)
    adi_cli_complain ("%s", trouble);
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static void
announce (const AdiServer *server, const AdiClass *class)
{
  g_autofree char *address = adi_server_get_short_address (server);
  g_autofree char *code = adi_text_class_code (adi_class_get_code (class));

  adi_terminal_say_take (adi_server_get_join_address (server));
  adi_terminal_say_take (g_strdup_printf (
      _ ("Pupils open that address, or %s with the code %s. Ctrl+C closes the class."), address,
      code));
  if (adi_server_lacks_network (server))
    adi_cli_complain ("%s", _ ("This computer is on no network, so no phone can reach it."));
}

static int
serve (AdiClass *class, const char *address, int port)
{
  static const int stop_signals[] = { SIGINT, SIGTERM, SIGHUP };
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiServer) server = adi_server_open (class, address, port, &error);
  guint sources[G_N_ELEMENTS (stop_signals)];

  if (server == NULL) {
    adi_cli_complain (_ ("The class could not be opened. %s"), error->message);
    return error->code == G_IO_ERROR_INVALID_ARGUMENT ? ADI_EXIT_USAGE : EXIT_FAILURE;
  }
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    sources[i] = g_unix_signal_add (stop_signals[i], quit, loop);
  announce (server, class);
  if (fflush (stdout) == 0)
    g_main_loop_run (loop);
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  return EXIT_SUCCESS;
}

static int
hold_class (const AdiPlan *plan, guint32 seed, const char *address, int port)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiRecorder) recorder = adi_recorder_new (progress);
  AdiClassListener listener = { .finished = adi_recorder_add, .finished_data = recorder };
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiClass) class = adi_class_new (plan, seed, &listener, &error);

  if (class == NULL) {
    g_autofree char *cause = adi_text_class_error (error, plan->level);

    adi_cli_complain ("--secret: %s", cause);
    return ADI_EXIT_USAGE;
  }
  report_trouble (progress);
  g_signal_connect (progress, "trouble-changed", G_CALLBACK (report_trouble), NULL);
  return serve (class, address, port);
}

int
adi_command_serve (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  AdiPlan plan = { .level = ADI_LEVEL_NORMAL };
  g_autoptr (AdiWordList) words = NULL;
  g_autofree char *list_id = NULL;
  g_autoptr (GRand) rand = NULL;
  int port = ADI_SERVER_USUAL_PORT;

  if (!parse_options (argc, argv, &options) || !parse_port (options.port, &port) ||
      !adi_cli_parse_level (options.level, &plan.level))
    return ADI_EXIT_USAGE;
  rand = adi_cli_parse_seed (options.seed);
  if (rand == NULL)
    return ADI_EXIT_USAGE;
  words = adi_cli_load_list (options.list, &list_id, NULL);
  if (words == NULL)
    return EXIT_FAILURE;

  plan.activity = options.duels ? ADI_ACTIVITY_DUELS : ADI_ACTIVITY_FREE;
  plan.words = words;
  plan.list_id = list_id;
  plan.secret = options.secret;
  plan.balloons = options.balloons;
  return hold_class (&plan, g_rand_int (rand), options.address, port);
}
