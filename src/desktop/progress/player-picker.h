#pragma once

#include "services.h"

/* The start page's strip of the guest and the group's latest players, with a way to the rest and
 * to a new one. A click makes one the application's player. */
#define ADI_TYPE_PLAYER_PICKER (adi_player_picker_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerPicker, adi_player_picker, ADI, PLAYER_PICKER, GtkBox)

GtkWidget *adi_player_picker_new (AdiServices *services);
