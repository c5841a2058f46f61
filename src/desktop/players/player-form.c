#include "player-form.h"

#include "avatar.h"
#include "config.h"
#include "groups-text.h"
#include "services.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define AVATAR_COLUMNS 4
#define AVATAR_SIZE 40

/* Its children are in the order of AdiAge. */
struct _AdiAgePicker {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiAgePicker, adi_age_picker, GTK_TYPE_BOX)

static void
adi_age_picker_class_init (AdiAgePickerClass *klass)
{
  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               RESOURCE_PREFIX "/ui/age-picker.ui");
}

static void
adi_age_picker_init (AdiAgePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdiAge
adi_age_picker_get_age (AdiAgePicker *self)
{
  ADI_FOR_EACH_CHILD (button, self)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return ADI_AGE_6_TO_7 + adi_widget_get_position (button);
  return ADI_AGE_UNKNOWN;
}

void
adi_age_picker_set_age (AdiAgePicker *self, AdiAge age)
{
  AdiAge each = ADI_AGE_6_TO_7;

  ADI_FOR_EACH_CHILD (button, self)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), each++ == age);
}

#define ADI_TYPE_PLAYER_FORM (adi_player_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerForm, adi_player_form, ADI, PLAYER_FORM, GtkBox)

struct _AdiPlayerForm {
  GtkBox parent_instance;
  AdiServices *services;
  gint64 id;
  guint avatar;

  GtkWidget *nickname;
  GtkEditable *full_name;
  AdiAgePicker *ages;
  GtkLabel *problem;
  GtkGrid *avatars;
};

G_DEFINE_FINAL_TYPE (AdiPlayerForm, adi_player_form, GTK_TYPE_BOX)

static void
on_save (AdiPlayerForm *self)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (self->nickname));
  AdiProgress *progress = self->services->progress;
  g_autoptr (GError) error = NULL;

  if (!adi_groups_rename_pupil (progress, self->id, name, gtk_editable_get_text (self->full_name),
                                &error) ||
      !adi_players_edit (progress, self->id, name, self->avatar, &error)) {
    adi_label_tell (self->problem, adi_groups_error_describe (error), TRUE);
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->nickname));
    return;
  }
  adi_players_set_age (progress, self->id, adi_age_picker_get_age (self->ages));
  adi_modal_close (GTK_WIDGET (self));
}

static void
on_avatar_clicked (GtkWidget *button, AdiPlayerForm *self)
{
  self->avatar = adi_widget_get_position (button);
}

static void
add_avatars (AdiPlayerForm *self)
{
  GtkWidget *group = NULL;

  for (guint i = 0; i < ADI_N_AVATARS; i++) {
    AdiPlayer animal = { .name = (char *) adi_avatar_get_animal (i), .avatar = i };
    GtkWidget *button = adi_player_chip_new (&animal, AVATAR_SIZE);

    g_object_set (button, "group", group, "active", i == self->avatar, NULL);
    g_signal_connect (button, "clicked", G_CALLBACK (on_avatar_clicked), self);
    gtk_grid_attach (self->avatars, button, i % AVATAR_COLUMNS, i / AVATAR_COLUMNS, 1, 1);
    group = button;
  }
}

static void
adi_player_form_class_init (AdiPlayerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_AGE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/player-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, nickname);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, full_name);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, ages);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, avatars);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
adi_player_form_init (AdiPlayerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
adi_player_form_present_edit (GtkWidget *parent, gint64 id)
{
  AdiServices *services = adi_widget_get_services (parent);
  g_autoptr (AdiPlayer) player = adi_players_get (services->progress, id);
  AdiPlayerForm *self;

  if (player == NULL)
    return;
  self = g_object_new (ADI_TYPE_PLAYER_FORM, NULL);
  self->services = services;
  self->id = player->id;
  self->avatar = player->avatar;
  gtk_editable_set_text (GTK_EDITABLE (self->nickname), player->name);
  gtk_editable_set_text (self->full_name, player->full_name);
  adi_age_picker_set_age (self->ages, player->age);
  add_avatars (self);
  adi_modal_present (parent, _ ("Edit player"), GTK_WIDGET (self));
}
