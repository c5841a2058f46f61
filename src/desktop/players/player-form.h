#pragma once

#include "players.h"

#include <adwaita.h>

/* A button for each age, of which at most one is chosen. */
#define ADI_TYPE_AGE_PICKER (adi_age_picker_get_type ())
G_DECLARE_FINAL_TYPE (AdiAgePicker, adi_age_picker, ADI, AGE_PICKER, GtkBox)

AdiAge adi_age_picker_get_age (AdiAgePicker *self);
void adi_age_picker_set_age (AdiAgePicker *self, AdiAge age);

/* Lets the teacher change a player's names, age and avatar. */
void adi_player_form_present_edit (GtkWidget *parent, gint64 id);
