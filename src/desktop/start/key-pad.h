#pragma once

#include "services.h"

/* Where the application's player taps her key, or chooses one the first time. */

/* Whether the player may go on to her task: she is in no group, or has shown her key in this
 * sitting. If not, this asks for it, and then activates @action with @target again. */
gboolean adi_key_pad_admits (AdiServices *services, GAction *action, GVariant *target);

/* The sitting lasts for as long as @window is in use. */
void adi_key_pad_watch (AdiServices *services, GtkWidget *window);
