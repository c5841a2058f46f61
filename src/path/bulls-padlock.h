#pragma once

#include "puzzle.h"

/* Proposes rows that leave one code of @length digits. The coach's rules find it with no trial and
 * error, and no row can be spared. */
gboolean adi_padlock_propose (AdiPuzzle *puzzle, guint length, GRand *rand);
