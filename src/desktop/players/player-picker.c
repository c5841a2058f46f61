#include "player-picker.h"

#include "avatar.h"
#include "config.h"
#include "group-picker.h"
#include "groups.h"
#include "last-choices.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"
#include <glib/gi18n.h>

#define MAX_PLAYERS_SHOWN 8
#define AVATAR_SIZE 36
#define NARROWEST_CHIP 62
#define WIDEST_CHIP 92
#define GAP 4
#define FOUND_AVATAR_SIZE 52
#define FOUND_COLUMNS 4
/* More than a class. The rest are reached by typing. */
#define MAX_FOUND 60

/* All of a group's players, with a search. */
typedef struct {
  AdiServices *services;
  GtkEditable *search;
  GtkWidget *chips;
  GtkLabel *note;
} Chooser;

static void
choose (GtkWidget *chip)
{
  adi_services_set_player (adi_widget_get_services (chip), adi_widget_get_player (chip));
  adi_modal_close (chip);
}

static void
add_found (Chooser *self, const AdiPlayer *player, guint place)
{
  GtkWidget *chip = adi_player_chip_new (player, FOUND_AVATAR_SIZE);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), player->id == self->services->player);
  g_signal_connect (chip, "clicked", G_CALLBACK (choose), NULL);
  gtk_grid_attach (GTK_GRID (self->chips), chip, place % FOUND_COLUMNS, place / FOUND_COLUMNS, 1,
                   1);
}

static void
show_found (GtkWidget *page)
{
  Chooser *self = g_object_get_data (G_OBJECT (page), "chooser");
  g_autoptr (GPtrArray) players = adi_players_list_in_group (
      self->services->progress, adi_shown_group_get (self->services->progress, FALSE));
  const char *note = NULL;
  guint found = 0;

  adi_widget_remove_children (self->chips);
  for (guint i = 0; i < players->len; i++)
    if (adi_player_matches_search (players->pdata[i], gtk_editable_get_text (self->search)) &&
        found++ < MAX_FOUND)
      add_found (self, players->pdata[i], found - 1);
  if (found == 0)
    note = _ ("Nobody has that nickname.");
  else if (found > MAX_FOUND)
    note = _ ("There are more players. Type your nickname to find yourself.");
  adi_label_take_text (self->note, g_strdup (note));
}

static void
on_search_activated (Chooser *self)
{
  gint64 named = adi_players_find_in_group (self->services->progress,
                                            adi_shown_group_get (self->services->progress, FALSE),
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
present_chooser (GtkWidget *parent)
{
  Chooser *self = g_new (Chooser, 1);
  AdiGroupPicker *groups;
  GtkWidget *page;

  g_type_ensure (ADI_TYPE_GROUP_PICKER);
  page = adi_template_build ("player-chooser", "groups", &groups, "search", &self->search, "chips",
                             &self->chips, "note", &self->note, NULL);
  self->services = adi_widget_get_services (parent);
  g_object_set_data_full (G_OBJECT (page), "chooser", self, g_free);
  g_signal_connect_object (self->search, "changed", G_CALLBACK (show_found), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_search_activated), self);
  adi_group_picker_follow (groups, self->services->progress, FALSE);
  adi_refresh_with_progress (page, self->services->progress, show_found, FALSE);
  adi_modal_present (parent, _ ("Who is playing?"), page);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

#define ADI_TYPE_PLAYER_PICKER (adi_player_picker_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerPicker, adi_player_picker, ADI, PLAYER_PICKER, GtkBox)

/* Its children are the guest's chip and the players', then "all" and "add". */
struct _AdiPlayerPicker {
  GtkBox parent_instance;
  AdiServices *services;
  GtkWidget *all;
  GtkWidget *add;
  guint n_chips;
  gboolean has_more;
};

G_DEFINE_FINAL_TYPE (AdiPlayerPicker, adi_player_picker, GTK_TYPE_BOX)

static int
measure_chip (AdiPlayerPicker *self, GtkOrientation orientation)
{
  int largest = 0;

  ADI_FOR_EACH_CHILD (child, self) {
    int minimum, natural;

    gtk_widget_measure (child, orientation, -1, &minimum, &natural, NULL, NULL);
    /* The words on the two fixed buttons are never cut. */
    largest = MAX (largest, child == self->add || child == self->all ? natural : minimum);
  }
  return orientation == GTK_ORIENTATION_HORIZONTAL
             ? MAX (largest, adi_widget_scale_with_text (GTK_WIDGET (self), NARROWEST_CHIP))
             : largest;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int chip = measure_chip (ADI_PLAYER_PICKER (widget), orientation);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 3 * chip + 2 * GAP : chip;
}

/* Hides the chips past the first @room, but never the chosen one. */
static void
keep_chips (AdiPlayerPicker *self, guint room)
{
  gint64 chosen = self->services->player;
  guint others = 0;

  ADI_FOR_EACH_CHILD (child, self) {
    gint64 player = adi_widget_get_player (child);

    if (player != ADI_NO_PLAYER)
      gtk_widget_set_child_visible (child, player == chosen || ++others < room);
  }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiPlayerPicker *self = ADI_PLAYER_PICKER (widget);
  int narrowest = measure_chip (self, GTK_ORIENTATION_HORIZONTAL);
  guint places = MAX ((width + GAP) / (narrowest + GAP), 3);
  gboolean overflows = self->has_more || self->n_chips + 1 > places;
  guint chips = MIN (self->n_chips, places - 1 - overflows);
  int count = chips + 1 + overflows;
  int step = MIN ((width + GAP) / count,
                  MAX (adi_widget_scale_with_text (widget, WIDEST_CHIP), narrowest) + GAP);
  GtkAllocation place = { (width + GAP - count * step) / 2, 0, step - GAP, height };

  keep_chips (self, chips);
  gtk_widget_set_child_visible (self->all, overflows);
  ADI_FOR_EACH_CHILD (child, self) {
    if (!gtk_widget_get_child_visible (child))
      continue;
    gtk_widget_size_allocate (child, &place, -1);
    place.x += step;
  }
}

/* Returns whether the application's player has a chip. */
static gboolean
mark_chosen (AdiPlayerPicker *self)
{
  gint64 chosen = self->services->player;
  gboolean found = FALSE;

  ADI_FOR_EACH_CHILD (child, self) {
    gint64 player = adi_widget_get_player (child);

    if (player != ADI_NO_PLAYER)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (child), player == chosen);
    found |= player == chosen;
  }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  return found;
}

static void
on_chip_clicked (GtkWidget *chip, AdiPlayerPicker *self)
{
  adi_services_set_player (self->services, adi_widget_get_player (chip));
  mark_chosen (self);
}

static void
add_chip (AdiPlayerPicker *self, const AdiPlayer *player)
{
  GtkWidget *chip = adi_player_chip_new (player, AVATAR_SIZE);

  g_signal_connect (chip, "clicked", G_CALLBACK (on_chip_clicked), self);
  gtk_widget_insert_before (chip, GTK_WIDGET (self), self->all);
  self->n_chips++;
}

static void
refresh (GtkWidget *widget)
{
  AdiPlayerPicker *self = ADI_PLAYER_PICKER (widget);
  gint64 group = adi_shown_group_get (self->services->progress, FALSE);
  g_autoptr (GPtrArray) recent =
      adi_players_list_recent (self->services->progress, group, MAX_PLAYERS_SHOWN + 1);
  g_autoptr (GPtrArray) groups = adi_groups_list (self->services->progress, FALSE);

  for (; self->n_chips > 0; self->n_chips--)
    gtk_box_remove (GTK_BOX (self), gtk_widget_get_first_child (widget));
  self->has_more = recent->len > MAX_PLAYERS_SHOWN || groups->len > 0;
  add_chip (self, NULL);
  for (guint i = 0; i < MIN (recent->len, MAX_PLAYERS_SHOWN); i++)
    add_chip (self, recent->pdata[i]);
  if (!mark_chosen (self)) {
    g_autoptr (AdiPlayer) chosen =
        adi_players_get (self->services->progress, self->services->player);

    if (chosen != NULL)
      add_chip (self, chosen);
    mark_chosen (self);
  }
}

static void
on_player_changed (AdiPlayerPicker *self)
{
  if (!mark_chosen (self))
    refresh (GTK_WIDGET (self));
}

static void
adi_player_picker_class_init (AdiPlayerPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/player-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerPicker, all);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerPicker, add);
  gtk_widget_class_bind_template_callback (widget_class, present_chooser);
}

static void
adi_player_picker_init (AdiPlayerPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}

GtkWidget *
adi_player_picker_new (AdiServices *services)
{
  AdiPlayerPicker *self = g_object_new (ADI_TYPE_PLAYER_PICKER, NULL);

  self->services = services;
  g_signal_connect_object (services, "notify::player", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  adi_refresh_with_progress (GTK_WIDGET (self), self->services->progress, refresh, FALSE);
  return GTK_WIDGET (self);
}
