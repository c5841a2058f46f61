#pragma once

#include <gtk/gtk.h>

#define ADI_TYPE_PLAYER_CHOOSER (adi_player_chooser_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerChooser, adi_player_chooser, ADI, PLAYER_CHOOSER, GtkBox)

/* Shows a group's players, with a search. A click makes one the application's player. */
void adi_player_chooser_present (GtkWidget *parent);
