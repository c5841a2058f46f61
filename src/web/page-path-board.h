#pragma once

#include "walk-board.h"

/* Adds @board to a form that is open. Each piece that can be tapped is a button named "move". */
void adi_page_add_walk_board (GString *html, const AdiWalkBoard *board);

/* A dot for each of @n_steps, with the first @step of them filled. */
void adi_page_add_steps (GString *html, guint step, guint n_steps);
