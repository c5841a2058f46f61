#include "avatar.h"

#include "groups-text.h"
#include "widgets/widget.h"

void
adi_avatar_show (AdiArt *art, const AdiPlayer *player)
{
  adi_art_set_picture (art, adi_avatar_get_art (player != NULL ? player->avatar : ADI_N_AVATARS));
}

GtkWidget *
adi_player_chip_new (const AdiPlayer *player, int size)
{
  AdiArt *avatar;
  GtkLabel *label;
  const char *nickname = adi_player_text_nickname (player);
  GtkWidget *chip = adi_template_build ("player-chip", "avatar", &avatar, "nickname", &label, NULL);

  adi_sheet_load ("players");
  g_object_set (avatar, "size", size, NULL);
  adi_avatar_show (avatar, player);
  gtk_label_set_text (label, nickname);
  if (g_utf8_strlen (nickname, -1) >= gtk_label_get_max_width_chars (label))
    gtk_widget_set_tooltip_text (chip, nickname);
  adi_widget_set_spoken_name (chip, nickname);
  adi_widget_set_player (chip, player != NULL ? player->id : ADI_GUEST);
  return chip;
}

void
adi_faces_add (GtkGrid *grid, int size, GCallback clicked, gpointer data)
{
  for (int i = 0; i < ADI_N_AVATARS; i++) {
    AdiPlayer animal = { .name = (char *) adi_player_text_animal (i), .avatar = i };
    GtkWidget *chip = adi_player_chip_new (&animal, size);

    g_object_set (chip, "group", gtk_widget_get_first_child (GTK_WIDGET (grid)), NULL);
    if (clicked != NULL)
      g_signal_connect (chip, "clicked", clicked, data);
    gtk_grid_attach (grid, chip, i % ADI_FACE_COLUMNS, i / ADI_FACE_COLUMNS, 1, 1);
  }
}

void
adi_widget_set_player (GtkWidget *widget, gint64 player)
{
  g_object_set_data_full (G_OBJECT (widget), "player", g_memdup2 (&player, sizeof player), g_free);
}

gint64
adi_widget_get_player (GtkWidget *widget)
{
  const gint64 *player = g_object_get_data (G_OBJECT (widget), "player");

  return player != NULL ? *player : ADI_NO_PLAYER;
}
