#pragma once

#include "walk-board.h"

#include <gtk/gtk.h>

/* Fills @box with @pieces, of AdiPiece. Those that can be tapped are buttons, which pass their move
 * to the action "path.play". */
void adi_pieces_show (GtkBox *box, const GPtrArray *pieces);

/* Appends the art that @signs names, up to a NULL. */
void adi_signs_show (GtkBox *box, const char *const *signs, int size);
