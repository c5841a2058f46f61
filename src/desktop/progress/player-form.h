#pragma once

#include "players.h"

#include <adwaita.h>

#define ADI_TYPE_PLAYER_FORM (adi_player_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerForm, adi_player_form, ADI, PLAYER_FORM, GtkBox)

/* Asks for a nickname, an age and an avatar, adds that player to this computer's group, and makes
 * them the one who is playing. */
void adi_player_form_present_new (GtkWidget *parent);

/* Lets the teacher change a player's names, age and avatar. */
void adi_player_form_present_edit (GtkWidget *parent, gint64 id);
