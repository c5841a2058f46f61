#pragma once

#include "round.h"
#include "text-table.h"

/* One of the short paragraphs that explain @game. */
const char *adi_text_rule (const AdiGame *game, guint index);

/* A real round, part played, that serves as the worked example. */
AdiRound *adi_text_example_round (const AdiGame *game);

/* What happens in that round, and why. */
const char *adi_text_example (const AdiGame *game);

/* The rules and the example as one text. */
char *adi_text_instructions (const AdiGame *game);
