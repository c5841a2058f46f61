#include "instructions.h"

#include <glib/gi18n.h>

const char *
adi_text_rule (const AdiGame *game, guint index)
{
  return _ (adi_game_get_text (game)->rules[index]);
}

AdiRound *
adi_text_example_round (const AdiGame *game)
{
  const AdiGameText *own = adi_game_get_text (game);
  AdiSetup setup = { .game = game, .level = ADI_LEVEL_NORMAL, .secret = _ (own->example_secret) };
  AdiRound *round = adi_round_new (&setup, NULL);

  for (guint i = 0; own->example_moves[i] != NULL; i++)
    adi_round_play (round, own->example_moves[i], NULL);
  return round;
}

const char *
adi_text_example (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->example);
}

char *
adi_text_instructions (const AdiGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ADI_N_RULES; i++)
    g_string_append_printf (text, "%u. %s\n", i + 1, adi_text_rule (game, i));
  g_string_append_printf (text, "%s: %s", _ ("Example"), adi_text_example (game));
  return g_string_free (text, FALSE);
}
