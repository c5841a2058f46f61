#include "avatar.h"

#include "letters.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>
#include <string.h>

void
adi_avatar_show (AdiArt *art, const AdiPlayer *player)
{
  adi_art_set_picture (art, adi_avatar_get_art (player != NULL ? player->avatar : ADI_N_AVATARS));
}

const char *
adi_avatar_get_nickname (const AdiPlayer *player)
{
  return player != NULL ? player->name : C_ ("no nickname", "Guest");
}

const char *
adi_avatar_get_full_name (const AdiPlayer *player)
{
  return *player->full_name != '\0' && !g_str_equal (player->full_name, player->name)
             ? player->full_name
             : NULL;
}

const char *
adi_avatar_get_animal (guint avatar)
{
  static const char *const animals[ADI_N_AVATARS] = {
    N_ ("Cat"),  N_ ("Dog"),     N_ ("Fox"),   N_ ("Panda"), N_ ("Frog"),    N_ ("Rabbit"),
    N_ ("Lion"), N_ ("Penguin"), N_ ("Koala"), N_ ("Llama"), N_ ("Axolotl"), N_ ("Toucan"),
  };

  return _ (animals[avatar]);
}

GtkWidget *
adi_player_chip_new (const AdiPlayer *player, int size)
{
  AdiArt *avatar;
  GtkLabel *label;
  const char *nickname = adi_avatar_get_nickname (player);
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

gboolean
adi_player_matches_search (const AdiPlayer *player, GtkEditable *search)
{
  g_autofree char *typed = adi_letters_clean (gtk_editable_get_text (search), NULL);
  g_autofree char *wanted = adi_letters_fold (typed != NULL ? typed : "");
  g_autofree char *names = g_strjoin (" ", player->name, player->full_name, NULL);
  g_autofree char *name = adi_letters_fold (names);

  /* Folding drops the letters of other alphabets, so those are looked for as typed. */
  return *wanted != '\0' ? strstr (name, wanted) != NULL
                         : typed != NULL && strstr (names, typed) != NULL;
}
