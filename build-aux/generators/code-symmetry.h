#pragma once

#include "bulls-player.h"

/* After the guesses in @history, two guesses are of one kind when reordering the places and
 * renaming the digits turns one into the other and leaves the history as it is. Returns the index
 * in @codes, as a guint16, of the first guess of each kind. */
GArray *adi_code_symmetry_list_guesses (const GArray *codes, const GPtrArray *history);
