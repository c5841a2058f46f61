#include "player-form.h"

#include "avatar.h"
#include "config.h"
#include "modal.h"
#include "progress-text.h"
#include "refresh.h"
#include "services.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

#define AVATAR_COLUMNS 4
#define AVATAR_SIZE 44

struct _AdiPlayerForm {
  GtkBox parent_instance;
  gint64 id;
  guint avatar;

  GtkWidget *nickname;
  GtkLabel *problem;
  GtkGrid *avatars;
  GtkWidget *delete_button;
};

G_DEFINE_FINAL_TYPE (AdiPlayerForm, adi_player_form, GTK_TYPE_BOX)

static void
finish (AdiPlayerForm *self, const GError *error)
{
  if (error == NULL) {
    adi_modal_close (GTK_WIDGET (self));
    return;
  }
  adi_label_tell (self->problem, adi_progress_text_error (error), TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->nickname));
}

static void
on_save (AdiPlayerForm *self)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (self->nickname));
  g_autoptr (GError) error = NULL;

  if (self->id != ADI_NO_PLAYER) {
    adi_players_edit (adi_get_progress (), self->id, name, self->avatar, &error);
  } else {
    gint64 id = adi_players_add (adi_get_progress (), name, self->avatar, &error);

    if (id != ADI_NO_PLAYER)
      adi_services_set_player (adi_services_get_default (), id);
  }
  finish (self, error);
}

static void
delete_player (GtkWidget *form)
{
  g_autoptr (GError) error = NULL;

  adi_players_delete (adi_get_progress (), ADI_PLAYER_FORM (form)->id, &error);
  finish (ADI_PLAYER_FORM (form), error);
}

static void
on_delete (AdiPlayerForm *self)
{
  g_autoptr (AdiPlayer) player = adi_players_get (adi_get_progress (), self->id);
  g_autofree char *question =
      g_strdup_printf (_ ("Delete “%s”?"), player != NULL ? player->name : "");

  adi_modal_confirm (GTK_WIDGET (self), question,
                     _ ("Their rounds, results and words are erased. This cannot be undone."),
                     _ ("Delete"), delete_player);
}

static void
on_avatar_clicked (GtkWidget *button, AdiPlayerForm *self)
{
  int column, row;

  gtk_grid_query_child (self->avatars, button, &column, &row, NULL, NULL);
  self->avatar = row * AVATAR_COLUMNS + column;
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

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/player-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, nickname);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, avatars);
  gtk_widget_class_bind_template_child (widget_class, AdiPlayerForm, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
adi_player_form_init (AdiPlayerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present (GtkWidget *parent, const char *title, const AdiPlayer *player)
{
  AdiPlayerForm *self = g_object_new (ADI_TYPE_PLAYER_FORM, NULL);

  self->id = player->id;
  self->avatar = player->avatar;
  gtk_editable_set_text (GTK_EDITABLE (self->nickname), player->name);
  gtk_widget_set_visible (self->delete_button, player->id != ADI_NO_PLAYER);
  add_avatars (self);
  adi_modal_present (parent, title, GTK_WIDGET (self));
}

void
adi_player_form_present_new (GtkWidget *parent)
{
  AdiPlayer blank = { .id = ADI_NO_PLAYER,
                      .name = "",
                      .avatar = adi_players_suggest_avatar (adi_get_progress ()) };

  present (parent, _ ("New player"), &blank);
}

void
adi_player_form_present_edit (GtkWidget *parent, gint64 id)
{
  g_autoptr (AdiPlayer) player = adi_players_get (adi_get_progress (), id);

  if (player != NULL)
    present (parent, _ ("Edit player"), player);
}
