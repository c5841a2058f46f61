#pragma once

#include "game.h"

/* How a person types their reply to the computer's guess. */

const char *adi_typed_reply_get_help (const AdiGame *game);

/* The round's move for @line. What is not understood gives a move that the round refuses. */
char *adi_typed_reply_parse (const AdiGame *game, const char *line);
