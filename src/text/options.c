#include "options.h"

#include "config.h"
#include "game-text.h"
#include "round.h"

const AdiGame *
adi_option_parse_game (const char *id, GError **error)
{
  const AdiGame *game = adi_game_find (id);

  if (game == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("There is no game “%s”. Choose one of %s."), id, GAME_IDS);
  return game;
}

gboolean
adi_option_parse_level (const char *id, AdiLevel *level, GError **error)
{
  if (id == NULL || adi_level_parse (id, level))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no level “%s”. Choose easy, normal or hard."), id);
  return FALSE;
}

GRand *
adi_option_parse_seed (const char *seed, GError **error)
{
  gint64 value;

  if (seed == NULL)
    return g_rand_new ();
  if (g_ascii_string_to_signed (seed, 10, G_MININT64, G_MAXINT64, &value, NULL))
    return g_rand_new_with_seed ((guint32) value);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("The seed must be a whole number, not “%s”."), seed);
  return NULL;
}

gboolean
adi_option_check_secret (const AdiGame *game, AdiLevel level, const char *secret, GError **error)
{
  AdiSetup setup = { .game = game, .level = level, .secret = secret };
  g_autoptr (GError) cause = NULL;
  g_autoptr (AdiRound) round = secret != NULL ? adi_round_new (&setup, &cause) : NULL;
  g_autofree char *reason = NULL;

  if (cause == NULL)
    return TRUE;
  reason = adi_text_refusal (cause, level);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("That secret will not do. %s"),
               reason);
  return FALSE;
}
