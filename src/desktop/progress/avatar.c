#include "avatar.h"

#include "config.h"
#include "letters.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>
#include <string.h>

struct _AdiPlayerChip {
  GtkToggleButton parent_instance;
  AdiArt *avatar;
  GtkLabel *nickname;
};

G_DEFINE_FINAL_TYPE (AdiPlayerChip, adi_player_chip, GTK_TYPE_TOGGLE_BUTTON)

void
adi_avatar_show (AdiArt *art, const AdiPlayer *player)
{
  g_autofree char *picture =
      player != NULL ? g_strdup_printf ("avatars/%u", player->avatar) : g_strdup ("avatars/guest");

  adi_art_set_picture (art, picture);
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

static void
adi_player_chip_class_init (AdiPlayerChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/player-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerChip, avatar);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerChip, nickname);
}

static void
adi_player_chip_init (AdiPlayerChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_player_chip_new (const AdiPlayer *player, int size)
{
  AdiPlayerChip *self = g_object_new (ADI_TYPE_PLAYER_CHIP, NULL);
  const char *nickname = adi_avatar_get_nickname (player);
  GtkWidget *chip = GTK_WIDGET (self);

  g_object_set (self->avatar, "size", size, NULL);
  adi_avatar_show (self->avatar, player);
  gtk_label_set_text (self->nickname, nickname);
  if (g_utf8_strlen (nickname, -1) >= gtk_label_get_max_width_chars (self->nickname))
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
