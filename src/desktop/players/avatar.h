#pragma once

#include "players.h"
#include "widgets/art.h"

#include <gtk/gtk.h>

/* In each of these, a NULL @player is the guest. */

void adi_avatar_show (AdiArt *art, const AdiPlayer *player);
const char *adi_avatar_get_nickname (const AdiPlayer *player);

/* NULL unless it says more than the nickname. */
const char *adi_avatar_get_full_name (const AdiPlayer *player);

/* The animal's name, for a screen reader. */
const char *adi_avatar_get_animal (guint avatar);

/* A toggle button with the player's avatar and nickname. */
GtkWidget *adi_player_chip_new (const AdiPlayer *player, int size);

/* Remembers which player a widget stands for. Without one, it is ADI_NO_PLAYER. */
void adi_widget_set_player (GtkWidget *widget, gint64 player);
gint64 adi_widget_get_player (GtkWidget *widget);

/* Whether one of @player's names holds what was typed in @search, whatever its case and accents. */
gboolean adi_player_matches_search (const AdiPlayer *player, GtkEditable *search);
