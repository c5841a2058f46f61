#pragma once

#include "players.h"

#include <adwaita.h>

#define ADI_TYPE_PLAYER_FORM (adi_player_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerForm, adi_player_form, ADI, PLAYER_FORM, GtkBox)

/* Asks for a nickname and an avatar, adds that player and makes them the one who is playing. */
void adi_player_form_present_new (GtkWidget *parent);

/* Lets the teacher rename or delete a player. */
void adi_player_form_present_edit (GtkWidget *parent, gint64 id);
