#include "commands.h"

#include "arguments.h"
#include "class-server.h"
#include "class-text.h"
#include "console.h"
#include "groups.h"
#include "letters.h"
#include "list-option.h"
#include "network.h"
#include "nickname.h"
#include "options.h"
#include "progress-text.h"
#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char *address;
  char *port;
  char *list;
  char *secret;
  char *level;
  char *seed;
  char *group;
  gboolean resume;
  gboolean duels;
  gboolean balloons;
  gboolean voice;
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
  g_free (options->group);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse_port (const char *text, int *port)
{
  guint64 value = 0;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT16, &value, NULL))
    return adi_cli_complain (_ ("A port is a whole number from 0 to %d."), G_MAXUINT16);
  *port = (int) value;
  return TRUE;
}

static void
report_trouble (AdiProgress *progress)
{
  adi_cli_complain_take (adi_progress_text_trouble (progress));
}

typedef struct {
  AdiClass *class;
  GMainLoop *loop;
  gboolean is_closed;
} Lesson;

/* A computer that shuts down leaves the class to be continued. */
static void
suspend (gpointer lesson)
{
  g_main_loop_quit (((Lesson *) lesson)->loop);
}

static void
close_class (gpointer lesson)
{
  ((Lesson *) lesson)->is_closed = TRUE;
  suspend (lesson);
}

static void
allow_claim (const char *typed, gpointer lesson)
{
  AdiClass *class = ((Lesson *) lesson)->class;
  g_autofree char *name = adi_letters_parse_name (typed, NULL);
  g_autofree char *key = name != NULL ? adi_nickname_get_key (name) : NULL;

  for (guint i = 0; key != NULL && i < class->pupils->len; i++) {
    AdiPupil *pupil = class->pupils->pdata[i];

    if (*pupil->claim != '\0' && g_str_equal (pupil->name_key, key)) {
      adi_class_answer_claim (class, pupil, TRUE);
      return;
    }
  }
  adi_cli_complain ("%s", _ ("Nobody is waiting to join under that name."));
}

static void
ask_about_claim (const AdiPupil *pupil, gpointer data)
{
  adi_cli_complain (_ ("Another device wants to join as %s. To let it in, type that name."),
                    pupil->name);
  adi_console_pass_lines ();
}

static void
announce (const AdiServer *server, const AdiClass *class)
{
  g_autofree char *address = adi_server_get_short_address (server);
  g_autofree char *code = adi_text_class_code (class->code);

  adi_terminal_say_take (adi_server_get_join_address (server));
  adi_terminal_say_take (g_strdup_printf (
      _ ("Pupils open that address, or %s with the code %s. Ctrl+C closes the class."), address,
      code));
  if (adi_server_lacks_network (server))
    adi_cli_complain ("%s", _ ("This computer is on no network, so no phone can reach it."));
  else if (adi_network_get_firewall_advice () != NULL)
    adi_terminal_say (adi_network_get_firewall_advice ());
}

/* Takes @class. */
static int
serve (AdiClass *class, const Options *options, int port)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  AdiServer *server = adi_server_open (class, options->address, port, &error);
  Lesson lesson = { class, loop, .is_closed = server == NULL && !options->resume };
  const AdiConsoleListener console = { close_class, suspend, allow_claim, &lesson };

  adi_console_listen (&console);
  class->listener = (AdiClassListener){ .claimed = ask_about_claim, .data = &lesson };
  if (server != NULL) {
    announce (server, class);
    if (fflush (stdout) == 0)
      g_main_loop_run (loop);
    adi_server_close (server);
  }
  (lesson.is_closed ? adi_class_close : adi_class_free) (class);
  adi_console_listen (NULL);
  if (error == NULL)
    return EXIT_SUCCESS;
  adi_cli_complain (_ ("The class could not be opened. %s"), error->message);
  return error->code == G_IO_ERROR_INVALID_ARGUMENT ? ADI_EXIT_USAGE : EXIT_FAILURE;
}

static int
resume_class (AdiProgress *progress, const Options *options, int port)
{
  g_autoptr (GError) error = NULL;
  AdiClass *class;

  if (options->list != NULL || options->secret != NULL || options->level != NULL ||
      options->seed != NULL || options->group != NULL || options->duels || options->balloons ||
      options->voice)
    return adi_cli_fail (ADI_EXIT_USAGE, "%s",
                         _ ("A class continues as it was, so --resume takes only --address and "
                            "--port."));
  class = adi_class_resume (progress, &error);
  if (class == NULL)
    return adi_cli_fail (EXIT_FAILURE, "%s", error->message);
  return serve (class, options, port);
}

static int
open_class (AdiProgress *progress, const Options *options, int port)
{
  AdiPlan plan = { options->duels ? ADI_ACTIVITY_DUELS : ADI_ACTIVITY_FREE, adi_game_get_usual (),
                   ADI_LEVEL_NORMAL, .balloons = options->balloons, .voice = options->voice };
  AdiClassSetup setup = { .progress = progress, .seeded = options->seed != NULL };
  g_autoptr (GRand) rand = NULL;
  g_autoptr (AdiTheme) theme = NULL;
  g_autoptr (GError) error = NULL;
  AdiClass *class;

  if (!adi_cli_parse_seed (options->seed, &rand) ||
      !adi_cli_parse_level (options->level, &plan.level))
    return ADI_EXIT_USAGE;
  plan.theme = theme = adi_cli_load_theme (options->list);
  if (theme == NULL)
    return EXIT_FAILURE;
  setup.seed = g_rand_int (rand);
  setup.group = options->group != NULL ? adi_groups_find (progress, options->group) : ADI_NO_GROUP;
  if (options->group != NULL && setup.group == ADI_NO_GROUP)
    return adi_cli_fail (EXIT_FAILURE,
                         _ ("There is no group called “%s”. “adivina-cli roster FILE --group NAME” "
                            "makes one."),
                         options->group);
  class = adi_class_new (&setup, &plan, options->secret, &error);
  if (class == NULL)
    return adi_cli_fail (ADI_EXIT_USAGE, "--secret: %s", error->message);
  return serve (class, options, port);
}

int
adi_command_serve (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("address", &options.address, N_ ("Listen at this IP address alone"), "A"),
    ADI_OPTION_TEXT ("port", &options.port, N_ ("The port; 0 picks a free one"), "N"),
    ADI_OPTION_TEXT ("list", &options.list, N_ ("A list’s id, or a file of words"), N_ ("LIST")),
    ADI_OPTION_SECRET (&options.secret),
    ADI_OPTION_LEVEL (&options.level),
    ADI_OPTION_SEED (&options.seed),
    ADI_OPTION_TEXT ("group", &options.group, N_ ("Pupils pick their name from this group"),
                     N_ ("NAME")),
    { "resume", 0, 0, G_OPTION_ARG_NONE, &options.resume,
      N_ ("Continue the last class that was not closed"), NULL },
    { "duels", 0, 0, G_OPTION_ARG_NONE, &options.duels, N_ ("Pair the pupils for the number race"),
      NULL },
    { "balloons", 0, 0, G_OPTION_ARG_NONE, &options.balloons,
      N_ ("Balloons in place of the gallows"), NULL },
    { "voice", 0, 0, G_OPTION_ARG_NONE, &options.voice, N_ ("Phones say a dictation’s words aloud"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AdiProgress) progress = NULL;
  int port = ADI_SERVER_USUAL_PORT;

  if (!adi_cli_parse (&argc, &argv, entries, NULL, 0, 0) || !parse_port (options.port, &port))
    return ADI_EXIT_USAGE;
  progress = adi_progress_open ();
  report_trouble (progress);
  g_signal_connect (progress, "trouble-changed", G_CALLBACK (report_trouble), NULL);
  return (options.resume ? resume_class : open_class) (progress, &options, port);
}
