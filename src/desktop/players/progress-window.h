#pragma once

#include "services.h"

/* The page of the child who is playing: their rounds of each game, and the words they learnt. */
GtkWindow *adi_progress_window_new (AdiServices *services);
