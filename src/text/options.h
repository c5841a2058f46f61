#pragma once

#include "game.h"
#include "language.h"

#include <glib/gi18n.h>

/* The options that both programs take. The entries store text, which the parsers below check; their
 * errors are translated. */

#define ADI_OPTION_TEXT(name, target, description, placeholder)                                    \
  {                                                                                                \
    name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, target, description, placeholder             \
  }
#define ADI_OPTION_SECRET(target)                                                                  \
  ADI_OPTION_TEXT ("secret", target, N_ ("The secret of the first round"), N_ ("TEXT"))
#define ADI_OPTION_SEED(target)                                                                    \
  ADI_OPTION_TEXT ("seed", target, N_ ("The same number gives the same rounds"), "N")
#define ADI_OPTION_LEVEL(target)                                                                   \
  ADI_OPTION_TEXT ("level", target, N_ ("How hard the game is"), "easy|normal|hard")
#define ADI_OPTION_LANGUAGE                                                                        \
  {                                                                                                \
    "lang", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_CALLBACK, adi_language_check_option,               \
        N_ ("The language of the messages"), "es|en"                                               \
  }

const AdiGame *adi_option_parse_game (const char *id, GError **error);

/* Leaves @level as it is when @id is NULL. */
gboolean adi_option_parse_level (const char *id, AdiLevel *level, GError **error);

/* An unpredictable generator when @seed is NULL. */
GRand *adi_option_parse_seed (const char *seed, GError **error);

/* Checks that @secret, unless it is NULL, can be the secret of a round. */
gboolean adi_option_check_secret (const AdiGame *game, AdiLevel level, const char *secret,
                                  GError **error);
