#include "commands.h"

#include "arguments.h"
#include "options.h"
#include "prompter.h"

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

  if (!adi_cli_parse (&argc, &argv, entries, _ ("GAME"), 1, 1))
    return ADI_EXIT_USAGE;
  deal.game = adi_cli_parse_game (argv[1]);
  if (deal.game == NULL || !adi_cli_parse_level (level, &deal.level) ||
      !adi_cli_parse_rival (rival, &deal.rival))
    return ADI_EXIT_USAGE;
  rand = adi_cli_parse_seed (seed);
  if (rand == NULL)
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
