#include "commands.h"

#include "arguments.h"
#include "console.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "letters.h"
#include "list-option.h"
#include "options.h"
#include "progress-text.h"
#include "prompter.h"
#include "terminal.h"

#include <stdlib.h>

#define COMPUTER_PAUSE_MS 700

typedef struct {
  char *secret;
  char *seed;
  char *level;
  char *rival;
  char *list;
  char *player;
  char *partner;
  char *stop;
  char *task;
  gboolean path;
  gboolean alone;
  gboolean friend_sets_secret;
  gboolean write;
  gboolean no_reminders;
} Options;

static void
clear_options (Options *options)
{
  char *strings[] = {
    options->secret, options->seed,    options->level, options->rival, options->list,
    options->player, options->partner, options->stop,  options->task,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse_options (Options *options, int *argc, char ***argv)
{
  const GOptionEntry entries[] = {
    ADI_OPTION_SECRET (&options->secret),
    ADI_OPTION_SEED (&options->seed),
    ADI_OPTION_LEVEL (&options->level),
    ADI_OPTION_TEXT ("rival", &options->rival,
                     N_ ("How well the computer plays; in bulls, starts a duel"),
                     "beginner|good|perfect"),
    { "list", 0, 0, G_OPTION_ARG_FILENAME, &options->list, N_ ("The words: a list’s id or a file"),
      N_ ("LIST") },
    ADI_OPTION_TEXT ("player", &options->player,
                     N_ ("Save this player’s rounds, and resume the open one"), N_ ("NAME")),
    ADI_OPTION_TEXT ("with", &options->partner, N_ ("Take turns with another person"), N_ ("NAME")),
    { "alone", 0, 0, G_OPTION_ARG_NONE, &options->alone, N_ ("Play number with no rival"), NULL },
    { "friend", 0, 0, G_OPTION_ARG_NONE, &options->friend_sets_secret,
      N_ ("A friend types each secret, unseen"), NULL },
    { "write", 0, 0, G_OPTION_ARG_NONE, &options->write,
      N_ ("In hangman, write each word from its clue"), NULL },
    { "path", 0, 0, G_OPTION_ARG_NONE, &options->path, N_ ("Walk the game’s path of puzzles"),
      NULL },
    ADI_OPTION_TEXT ("stop", &options->stop, N_ ("Start the path at this stop"), "ID"),
    ADI_OPTION_TEXT ("task", &options->task, N_ ("Go on with this task of the player’s"), "ID"),
    { "no-reminders", 0, 0, G_OPTION_ARG_NONE, &options->no_reminders,
      N_ ("Do not point out overlooked replies"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return adi_cli_parse (argc, argv, entries, _ ("GAME"), 1, 1);
}

/* Puts a name that was given into its standard form. */
static gboolean
clean_name (char **name)
{
  g_autofree char *given = g_steal_pointer (name);
  g_autofree char *reason = NULL;
  g_autoptr (GError) error = NULL;

  if (given != NULL)
    *name = adi_letters_parse_name (given, &error);
  if (error == NULL)
    return TRUE;
  reason = adi_text_refusal (error, ADI_LEVEL_NORMAL);
  return adi_cli_complain (_ ("That name will not do. %s"), reason);
}

static AdiMode
choose_mode (const Options *options, const AdiGame *game)
{
  if (options->write)
    return ADI_MODE_WRITE;
  if (options->partner != NULL)
    return ADI_MODE_TWO_PEOPLE;
  if (!options->alone && adi_game_find_mode (game, ADI_MODE_RACE_COMPUTER) != NULL)
    return ADI_MODE_RACE_COMPUTER;
  if (!options->alone && options->rival != NULL && adi_game_has_rival (game))
    return ADI_MODE_DUEL_COMPUTER;
  return options->friend_sets_secret ? ADI_MODE_FRIEND_SETS_SECRET : ADI_MODE_ALONE;
}

static gboolean
plan_deal (AdiDeal *deal, Options *options, const AdiGame *game)
{
  g_autoptr (GError) error = NULL;

  *deal = (AdiDeal){ .game = game, .level = ADI_LEVEL_NORMAL, .secret = options->secret };
  if (!adi_cli_parse_level (options->level, &deal->level) ||
      !adi_cli_parse_rival (options->rival, &deal->rival) || !clean_name (&options->player) ||
      !clean_name (&options->partner))
    return FALSE;
  if (!adi_option_check_secret (game, deal->level, options->secret, &error))
    return adi_cli_complain ("%s", error->message);
  if (options->write && adi_game_find_mode (game, ADI_MODE_WRITE) == NULL)
    return adi_cli_complain ("%s", _ ("This game has no words to write."));
  deal->mode = choose_mode (options, game);
  deal->people[0].name = options->player;
  if (deal->mode == ADI_MODE_TWO_PEOPLE)
    deal->people[1].name = options->partner;
  deal->n_people = deal->mode == ADI_MODE_TWO_PEOPLE ? 2 : 1;
  return TRUE;
}

static gboolean
find_players (AdiProgress *progress, AdiDeal *deal)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < deal->n_people && error == NULL; i++)
    deal->people[i].player = adi_players_find_or_add (progress, deal->people[i].name, &error);
  if (error != NULL)
    adi_cli_complain_take (adi_progress_text_error (error));
  return error == NULL;
}

static void
resume (AdiFlow *flow, AdiProgress *progress, const AdiDeal *deal)
{
  g_autoptr (GArray) open = adi_journal_list_open (progress, deal->people[0].player);

  for (guint i = 0; i < open->len && adi_flow_get_match (flow) == NULL; i++) {
    const AdiOpenMatch *saved = &g_array_index (open, AdiOpenMatch, i);
    g_autoptr (GError) error = NULL;

    if (saved->game != deal->game || saved->person_holds_secret ||
        (saved->mode == ADI_MODE_WRITE) != (deal->mode == ADI_MODE_WRITE) ||
        adi_flow_resume (flow, saved->id, &error))
      continue;
    adi_cli_complain_take (adi_progress_text_error (error));
  }
}

static int
run_walk (AdiWalk *walk, AdiProgress *progress, gboolean in_task)
{
  if (progress != NULL)
    adi_cli_complain_take (adi_progress_text_trouble (progress));
  adi_prompter_walk (walk, in_task);
  if (progress != NULL && !adi_progress_can_quit (progress))
    adi_cli_complain ("%s", _ ("Your last moves could not be saved."));
  return EXIT_SUCCESS;
}

static int
walk_path (const Options *options, AdiDeal *deal, GRand *rand)
{
  const AdiStop *stop = NULL;
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiWalk) walk = NULL;

  if (options->stop != NULL && !adi_cli_parse_stop (deal->game, options->stop, &stop))
    return ADI_EXIT_USAGE;
  if (options->secret != NULL || options->level != NULL || options->rival != NULL ||
      options->list != NULL || options->partner != NULL || options->friend_sets_secret ||
      options->write)
    return adi_cli_fail (
        ADI_EXIT_USAGE, "%s",
        _ ("The path chooses its own puzzles. It takes only --stop, --player and --seed."));
  progress = options->player != NULL ? adi_progress_open () : NULL;
  if (progress != NULL && !find_players (progress, deal))
    return EXIT_FAILURE;
  walk = adi_walk_new (progress, deal->people[0].player, deal->game, rand);
  if (stop != NULL)
    adi_walk_visit (walk, stop);
  else
    adi_walk_open (walk, NULL);
  return run_walk (walk, progress, FALSE);
}

/* The task's group tells namesakes apart. Complains when it returns ADI_NO_PLAYER. */
static gint64
find_pupil (AdiProgress *progress, const AdiTask *task, const char *name)
{
  gint64 id = adi_players_find_in_group (progress, task->group, name);
  g_autoptr (AdiPlayer) pupil =
      adi_players_get (progress, id != ADI_NO_PLAYER ? id : adi_players_find (progress, name));

  if (pupil != NULL && adi_task_is_for (task, pupil))
    return pupil->id;
  adi_cli_complain (_ ("That task was not given to anybody called “%s”."), name);
  return ADI_NO_PLAYER;
}

static int
do_task (const Options *options, AdiDeal *deal, GRand *rand)
{
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiTask) task = NULL;
  g_autoptr (AdiTaskItem) item = NULL;
  g_autoptr (AdiFlow) flow = NULL;
  AdiPrompter prompter = { 0 };
  gint64 pupil;

  if (options->player == NULL || options->secret != NULL || options->rival != NULL ||
      options->list != NULL || options->partner != NULL || options->stop != NULL ||
      options->friend_sets_secret ||
      !g_ascii_string_to_signed (options->task, 10, 1, G_MAXINT64, &deal->task, NULL))
    return adi_cli_fail (ADI_EXIT_USAGE, "%s",
                         _ ("--task takes an id from “adivina-cli tasks”, and needs --player. "
                            "The task chooses its own words."));
  prompter.progress = progress = adi_progress_open ();
  task = adi_tasks_get (progress, deal->task, ADI_NO_PLAYER);
  if (task == NULL)
    return adi_cli_fail (EXIT_FAILURE, _ ("There is no task %s. See “adivina-cli tasks”."),
                         options->task);
  pupil = deal->people[0].player = find_pupil (progress, task, options->player);
  if (pupil == ADI_NO_PLAYER)
    return EXIT_FAILURE;
  item = adi_tasks_get_next_item (progress, task->id, pupil);
  if (item == NULL) {
    adi_terminal_say_take (adi_gradebook_text_task_end (progress, task->id, pupil));
    return EXIT_SUCCESS;
  }
  if (task->kind == ADI_TASK_PATH) {
    g_autoptr (AdiWalk) walk = adi_walk_new (progress, pupil, item->game, rand);

    adi_walk_open_task (walk, task->id);
    return run_walk (walk, progress, TRUE);
  }
  if (item->game != deal->game)
    return adi_cli_fail (ADI_EXIT_USAGE, _ ("That task is of the game %s."), item->game->id);
  flow = adi_flow_new (&(AdiFlowSetup){ .progress = progress,
                                        .owner = pupil,
                                        .rand = rand,
                                        .blocking = TRUE,
                                        .listener = adi_prompter_hear,
                                        .data = &prompter });
  adi_flow_set_reminders (flow, !options->no_reminders);
  return adi_prompter_run (&prompter, flow, deal);
}

int
adi_command_play (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  g_autoptr (GRand) rand = NULL;
  g_autoptr (AdiTheme) theme = NULL;
  g_autoptr (AdiProgress) progress = NULL;
  g_autoptr (AdiFlow) flow = NULL;
  AdiPrompter prompter = { 0 };
  const AdiGame *game;
  AdiDeal deal;

  if (!parse_options (&options, &argc, &argv) || !adi_cli_parse_game (argv[1], &game) ||
      !adi_cli_parse_seed (options.seed, &rand) || !plan_deal (&deal, &options, game))
    return ADI_EXIT_USAGE;
  if (options.task != NULL)
    return do_task (&options, &deal, rand);
  if (options.path || options.stop != NULL)
    return walk_path (&options, &deal, rand);
  theme = adi_game_has_words (game) ? adi_cli_load_theme (options.list) : NULL;
  if (adi_game_has_words (game) && theme == NULL)
    return EXIT_FAILURE;
  prompter.progress = progress = options.player != NULL ? adi_progress_open () : NULL;
  prompter.friend_sets_secret = options.friend_sets_secret;
  if (progress != NULL && !find_players (progress, &deal))
    return EXIT_FAILURE;
  /* One player would both win and lose the round. */
  if (deal.people[0].player > ADI_GUEST && deal.n_people == 2 &&
      deal.people[0].player == deal.people[1].player)
    return adi_cli_fail (ADI_EXIT_USAGE, "%s", _ ("Two names are the same. Change one."));

  flow = adi_flow_new (&(AdiFlowSetup){
      .progress = progress,
      .owner = deal.people[0].player,
      .rand = rand,
      .seeded = options.seed != NULL,
      .blocking = TRUE,
      .pause_ms = adi_console_is_interactive () ? COMPUTER_PAUSE_MS : 0,
      /* A script's moves would land in a round that it does not expect. */
      .no_sequels = !adi_console_is_interactive (),
      .listener = adi_prompter_hear,
      .data = &prompter,
  });
  adi_flow_set_reminders (flow, !options.no_reminders);
  if (theme != NULL)
    adi_flow_set_theme (flow, theme);

  if (adi_console_is_interactive () && adi_terminal_offer (_ ("Do you want the instructions?")))
    adi_terminal_say_take (adi_text_instructions (game));
  if (progress != NULL)
    resume (flow, progress, &deal);
  return adi_prompter_run (&prompter, flow, &deal);
}

int
adi_command_guess (int argc, char **argv)
{
  g_autofree char *level = NULL;
  g_autofree char *rival = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_LEVEL (&level),
    ADI_OPTION_TEXT ("rival", &rival, N_ ("How well the computer guesses"),
                     "beginner|good|perfect"),
    ADI_OPTION_SEED (&seed),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GRand) rand = NULL;
  g_autoptr (AdiFlow) flow = NULL;
  AdiPrompter prompter = { 0 };
  AdiDeal deal = { .mode = ADI_MODE_COMPUTER_GUESSES, .level = ADI_LEVEL_NORMAL };

  if (!adi_cli_parse (&argc, &argv, entries, _ ("GAME"), 1, 1) ||
      !adi_cli_parse_game (argv[1], &deal.game) || !adi_cli_parse_level (level, &deal.level) ||
      !adi_cli_parse_rival (rival, &deal.rival) || !adi_cli_parse_seed (seed, &rand))
    return ADI_EXIT_USAGE;

  flow = adi_flow_new (&(AdiFlowSetup){
      .rand = rand,
      .whims = rand,
      .blocking = TRUE,
      .listener = adi_prompter_hear,
      .data = &prompter,
  });
  return adi_prompter_run (&prompter, flow, &deal);
}
