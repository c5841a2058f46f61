#pragma once

#include "board.h"

/* The end of the round with its stars, and the way to another. */
void adi_board_add_result (const AdiBoard *board);

/* How each guess narrowed the search. */
void adi_board_add_review (const AdiBoard *board);
