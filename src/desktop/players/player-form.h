#pragma once

#include "players.h"

#include <adwaita.h>

/* Fills @row with an option for each age. With none chosen, it is ADI_AGE_UNKNOWN. */
void adi_ages_add (GtkWidget *row, AdiAge age);
AdiAge adi_ages_get_chosen (GtkWidget *row);

/* Lets the teacher change a player's names, age and avatar. */
void adi_player_form_present_edit (GtkWidget *parent, gint64 id);
