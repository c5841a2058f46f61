#pragma once

#include "match.h"

/* Prints what a window would show of a match. */

/* The title and every turn so far, for a match that is new or resumed. */
void adi_board_print_start (const AdiMatch *match);

/* What is known now: the picture and the blanks, or the range. */
void adi_board_print_state (const AdiView *view);

void adi_board_print_end (const AdiMatch *match);
