#pragma once

#include "walk-board.h"

#include <adwaita.h>

/* Draws the board of any stop. */
#define ADI_TYPE_PUZZLE_PAGE (adi_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPuzzlePage, adi_puzzle_page, ADI, PUZZLE_PAGE, GtkBox)

/* The focus stays on the piece that had it, if that can still be tapped. */
void adi_puzzle_page_show (AdiPuzzlePage *self, const AdiWalkBoard *board);
