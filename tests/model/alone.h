#pragma once

#include "match.h"

static inline AdiMatch *
new_match_alone (const AdiSetup *setup, const char *name, GError **error)
{
  AdiMatchSetup alone = {
    .rounds = { *setup },
    .n_rounds = 1,
    .seats = { { .name = name } },
    .n_players = 1,
  };

  return adi_match_new (&alone, error);
}
