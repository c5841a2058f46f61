#include "arguments.h"
#include "commands.h"
#include "config.h"
#include "country.h"
#include "language.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
  const char *name;
  int (*run) (int argc, char **argv);
  const char *summary;
} commands[] = {
  { "play", adi_command_play, N_ ("Play a game") },
  { "guess", adi_command_guess, N_ ("Think of a secret and let the computer guess it") },
  { "solve", adi_command_solve, N_ ("Show how the computer guesses each secret that it reads") },
  { "path", adi_command_path, N_ ("List the stops of a game’s path") },
  { "puzzles", adi_command_puzzles, N_ ("Print puzzles of one stop, with their answers") },
  { "lists", adi_command_lists, N_ ("Show the built-in word lists") },
  { "words", adi_command_words, N_ ("Read a file of words and clues") },
  { "roster", adi_command_roster, N_ ("Read a class roster, and add it to a group") },
  { "tasks", adi_command_tasks, N_ ("List the tasks") },
  { "receive", adi_command_receive, N_ ("Take in the replies to homework that a chat holds") },
  { "homework", adi_command_homework, N_ ("Save a task as one file to send home") },
  { "report", adi_command_report, N_ ("Write every player’s progress as CSV") },
  { "backup", adi_command_backup, N_ ("Save a backup of everything, or of one group") },
  { "merge", adi_command_merge, N_ ("Merge a backup, and show what changed") },
#if HAVE_CLASSROOM
  { "serve", adi_command_serve, N_ ("Open a class that phones can join") },
#endif
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: adivina-cli COMMAND [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-14s%s\n", commands[i].name, _ (commands[i].summary));
  g_print ("\n  %-14s%s\n", _ ("GAME"), GAME_IDS);
  g_print ("  %-14s%s\n", "--lang es|en", _ ("The language of the messages"));
  g_print ("  %-14s%s\n", "--version", _ ("Show the version"));
  g_print ("  %-14s%s\n", "--help", _ ("Show this help; after a command, its options"));
}

/* Moves a leading --lang behind the command's name, where the command checks it. */
static void
put_command_first (int argc, char **argv)
{
  int command = 1;

  if (argc > 3 && g_str_equal (argv[1], "--lang"))
    command = 3;
  else if (argc > 2 && g_str_has_prefix (argv[1], "--lang="))
    command = 2;
  for (; command > 1; command--) {
    char *name = argv[command];

    argv[command] = argv[command - 1];
    argv[command - 1] = name;
  }
}

static int
run (int argc, char **argv)
{
  if (argc < 2)
    return adi_cli_fail (ADI_EXIT_USAGE, _ ("%s is missing. See “%s --help”."), _ ("COMMAND"),
                         "adivina-cli");
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h")) {
    print_help ();
    return EXIT_SUCCESS;
  }
  if (g_str_equal (argv[1], "--version")) {
    g_print ("adivina-cli %s\n", VERSION);
    return EXIT_SUCCESS;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      return commands[i].run (argc - 1, argv + 1);
  return adi_cli_fail (ADI_EXIT_USAGE, _ ("There is no command “%s”. See “adivina-cli --help”."),
                       argv[1]);
}

int
main (int argc, char **argv)
{
  int status;

  adi_country_init ();
  argv = adi_language_init (argv);
  argc = (int) g_strv_length (argv);
  put_command_first (argc, argv);
  status = run (argc, argv);
  if (fflush (stdout) != 0 || ferror (stdout))
    return adi_cli_fail (EXIT_FAILURE, "%s", _ ("The output could not be written."));
  return status;
}
