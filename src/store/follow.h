#pragma once

#include "progress.h"

/* For as long as @viewer lives, the store also emits "players-changed" and "rounds-changed" for
 * what other programs write. It looks once a second, since a server's folder sends no news. */
void adi_progress_follow (AdiProgress *progress, gpointer viewer);
