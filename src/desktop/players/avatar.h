#pragma once

#include "players.h"
#include "widgets/art.h"

/* In these two, a NULL @player is the guest. A chip is a toggle with her avatar and nickname. */
void adi_avatar_show (AdiArt *art, const AdiPlayer *player);
GtkWidget *adi_player_chip_new (const AdiPlayer *player, int size);

#define ADI_FACE_COLUMNS 4

/* Fills @grid with a chip for each avatar, in order. @clicked may be NULL. */
void adi_faces_add (GtkGrid *grid, int size, GCallback clicked, gpointer data);

/* Remembers which player a widget stands for. Without one, it is ADI_NO_PLAYER. */
void adi_widget_set_player (GtkWidget *widget, gint64 player);
gint64 adi_widget_get_player (GtkWidget *widget);
