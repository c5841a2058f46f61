#include "avatar.h"

#include "letters.h"
#include "widgets/art.h"
#include "widgets/children.h"

#include <glib/gi18n.h>
#include <string.h>

#define CAPTION_CHARS 9

GtkWidget *
adi_avatar_new (const AdiPlayer *player, int size)
{
  g_autofree char *picture =
      player != NULL ? g_strdup_printf ("avatars/%u", player->avatar) : g_strdup ("avatars/guest");

  return adi_art_new (picture, size);
}

const char *
adi_avatar_get_nickname (const AdiPlayer *player)
{
  return player != NULL ? player->name : C_ ("no nickname", "Guest");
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
adi_chip_fill (GtkWidget *button, GtkWidget *picture, const char *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", CAPTION_CHARS, NULL));
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "chip");
  adi_widget_set_spoken_name (button, caption);
  return button;
}

GtkWidget *
adi_player_chip_new (const AdiPlayer *player, int size)
{
  const char *nickname = adi_avatar_get_nickname (player);
  GtkWidget *chip =
      adi_chip_fill (gtk_toggle_button_new (), adi_avatar_new (player, size), nickname);

  if (g_utf8_strlen (nickname, -1) >= CAPTION_CHARS)
    gtk_widget_set_tooltip_text (chip, nickname);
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
  g_autofree char *name = adi_letters_fold (player->name);

  /* Folding drops the letters of other alphabets, so those are looked for as typed. */
  return *wanted != '\0' ? strstr (name, wanted) != NULL
                         : typed != NULL && strstr (player->name, typed) != NULL;
}
