#pragma once

#include "players.h"

#include <gtk/gtk.h>

/* In each of these, a NULL @player is the guest. */

GtkWidget *adi_avatar_new (const AdiPlayer *player, int size);
const char *adi_avatar_get_nickname (const AdiPlayer *player);

/* The animal's name, for a screen reader. */
const char *adi_avatar_get_animal (guint avatar);

/* Fills @button with @picture above a short @caption, which also names it. */
GtkWidget *adi_chip_fill (GtkWidget *button, GtkWidget *picture, const char *caption);

/* A toggle button with the player's avatar and nickname. */
GtkWidget *adi_player_chip_new (const AdiPlayer *player, int size);

/* Remembers which player a widget stands for. Without one, it is ADI_NO_PLAYER. */
void adi_widget_set_player (GtkWidget *widget, gint64 player);
gint64 adi_widget_get_player (GtkWidget *widget);

/* Whether @player's nickname holds what was typed in @search, whatever its case and accents. */
gboolean adi_player_matches_search (const AdiPlayer *player, GtkEditable *search);
