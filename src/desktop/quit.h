#pragma once

#include "services.h"

/* Adds the action "app.quit", which closes every window. One that would lose something asks first,
 * and quitting again insists. Closing the last window with results unsaved asks too. */
void adi_quit_set_up (AdiServices *services);
