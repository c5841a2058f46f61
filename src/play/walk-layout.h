#pragma once

#include "walk-board.h"
#include "walk-slate.h"

/* Lays out the prompt, rows, slots and choices of @slate on @board, whose phase is set. */
void adi_walk_board_lay_out (AdiWalkBoard *board, const AdiSlate *slate);
