#include "player-form.h"

#include "avatar.h"
#include "config.h"
#include "groups-text.h"
#include "services.h"
#include "widgets/buttons.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define AVATAR_SIZE 40

void
adi_ages_add (GtkWidget *row, AdiAge age)
{
  static const char *const ages[][2] = {
    { "6–7", N_ ("6 or 7 years old") },
    { "8–9", N_ ("8 or 9 years old") },
    { "10–12", N_ ("10 to 12 years old") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ages); i++)
    adi_widget_set_spoken_name (
        adi_option_add (row, ages[i][0], NULL, ADI_AGE_6_TO_7 + i == age, NULL, NULL),
        _ (ages[i][1]));
}

AdiAge
adi_ages_get_chosen (GtkWidget *row)
{
  return ADI_AGE_6_TO_7 + adi_toggles_get_active (row);
}

#define ADI_TYPE_PLAYER_FORM (adi_player_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlayerForm, adi_player_form, ADI, PLAYER_FORM, GtkBox)

struct _AdiPlayerForm {
  GtkBox parent_instance;
  AdiServices *services;
  gint64 id;

  GtkWidget *nickname;
  GtkEditable *full_name;
  GtkWidget *ages;
  GtkLabel *problem;
  GtkWidget *avatars;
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
      !adi_players_edit (progress, self->id, name, adi_toggles_get_active (self->avatars),
                         &error)) {
    adi_label_tell (self->problem, adi_groups_error_describe (error), TRUE);
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->nickname));
    return;
  }
  adi_players_set_age (progress, self->id, adi_ages_get_chosen (self->ages));
  adi_modal_close (GTK_WIDGET (self));
}

static void
adi_player_form_class_init (AdiPlayerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("players");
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
  gtk_editable_set_text (GTK_EDITABLE (self->nickname), player->name);
  gtk_editable_set_text (self->full_name, player->full_name);
  adi_ages_add (self->ages, player->age);
  adi_faces_add (GTK_GRID (self->avatars), AVATAR_SIZE, NULL, NULL);
  adi_toggles_set_active (self->avatars, (int) player->avatar);
  adi_modal_present (parent, _ ("Edit player"), GTK_WIDGET (self));
}
