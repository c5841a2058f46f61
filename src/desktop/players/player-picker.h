#pragma once

#include "services.h"

/* The start page's strip of the guest and the group's latest players, with a way to the rest and
 * to a new one. A click makes one the application's player. */
GtkWidget *adi_player_picker_new (AdiServices *services);
