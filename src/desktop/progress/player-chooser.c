#include "player-chooser.h"

#include "avatar.h"
#include "config.h"
#include "group-picker.h"
#include "modal.h"
#include "refresh.h"
#include "services.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define AVATAR_SIZE 52
#define COLUMNS 4
/* More than a class. The rest are reached by typing. */
#define MAX_SHOWN 60

struct _AdiPlayerChooser {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkWidget *chips;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (AdiPlayerChooser, adi_player_chooser, GTK_TYPE_BOX)

static void
choose (GtkWidget *chip)
{
  adi_services_set_player (adi_services_get_default (), adi_widget_get_player (chip));
  adi_modal_close (chip);
}

static void
add_chip (AdiPlayerChooser *self, const AdiPlayer *player, guint place)
{
  GtkWidget *chip = adi_player_chip_new (player, AVATAR_SIZE);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip),
                                player->id ==
                                    adi_services_get_player (adi_services_get_default ()));
  g_signal_connect (chip, "clicked", G_CALLBACK (choose), NULL);
  gtk_grid_attach (GTK_GRID (self->chips), chip, place % COLUMNS, place / COLUMNS, 1, 1);
}

static void
on_search_changed (AdiPlayerChooser *self)
{
  g_autoptr (GPtrArray) players =
      adi_players_list_in_group (adi_get_progress (), adi_get_group (FALSE));
  const char *note = NULL;
  guint found = 0;

  adi_widget_remove_children (self->chips);
  for (guint i = 0; i < players->len; i++)
    if (adi_player_matches_search (players->pdata[i], self->search) && found++ < MAX_SHOWN)
      add_chip (self, players->pdata[i], found - 1);
  if (found == 0)
    note = _ ("Nobody has that nickname.");
  else if (found > MAX_SHOWN)
    note = _ ("There are more players. Type your nickname to find yourself.");
  adi_label_take_text (self->note, g_strdup (note));
}

static void
on_search_activated (AdiPlayerChooser *self)
{
  gint64 named = adi_players_find_in_group (adi_get_progress (), adi_get_group (FALSE),
                                            gtk_editable_get_text (self->search));
  gboolean alone =
      gtk_widget_get_first_child (self->chips) == gtk_widget_get_last_child (self->chips);

  ADI_FOR_EACH_CHILD (chip, self->chips)
    if (alone || adi_widget_get_player (chip) == named) {
      choose (chip);
      return;
    }
}

static void
adi_player_chooser_class_init (AdiPlayerChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_GROUP_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/player-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerChooser, search);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerChooser, chips);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerChooser, note);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
adi_player_chooser_init (AdiPlayerChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_refresh_with_progress (GTK_WIDGET (self), (AdiRefreshFunc) on_search_changed, FALSE);
}

void
adi_player_chooser_present (GtkWidget *parent)
{
  AdiPlayerChooser *self = g_object_new (ADI_TYPE_PLAYER_CHOOSER, NULL);

  adi_modal_present (parent, _ ("Who is playing?"), GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
