#pragma once

#include "services.h"

/* Where a teacher chooses a worksheet, and prints it or saves it. */
GtkWindow *adi_paper_window_new (AdiServices *services);
