#include "group-pages.h"

#include "config.h"
#include "groups.h"
#include "notice.h"
#include "players/player-form.h"
#include "widgets/drop-down.h"
#include "widgets/modal.h"

#include <glib/gi18n.h>

#define ADI_TYPE_PUPIL_FORM (adi_pupil_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilForm, adi_pupil_form, ADI, PUPIL_FORM, GtkBox)

struct _AdiPupilForm {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiPlayer *pupil;

  GtkWidget *moving;
  GtkDropDown *groups;
  GtkWidget *merging;
  GtkDropDown *classmates;
};

G_DEFINE_FINAL_TYPE (AdiPupilForm, adi_pupil_form, GTK_TYPE_BOX)

static void
finish (AdiPupilForm *self, char *news, const GError *error)
{
  adi_notice_report (GTK_WIDGET (self), news, error);
  adi_modal_close (GTK_WIDGET (self));
}

static const char *
get_chosen_name (GtkDropDown *drop_down)
{
  return gtk_string_object_get_string (gtk_drop_down_get_selected_item (drop_down));
}

static void
on_move (AdiPupilForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiPlayer) moved = NULL;

  adi_groups_move_pupil (self->progress, self->pupil->id, adi_drop_down_get_id (self->groups),
                         &error);
  /* The name may have gained a number. */
  moved = adi_players_get (self->progress, self->pupil->id);
  finish (self,
          g_strdup_printf (_ ("“%s” is now in “%s”."), (moved != NULL ? moved : self->pupil)->name,
                           get_chosen_name (self->groups)),
          error);
}

static void
merge (GtkWidget *form)
{
  AdiPupilForm *self = ADI_PUPIL_FORM (form);
  g_autoptr (GError) error = NULL;

  adi_groups_merge_pupils (self->progress, self->pupil->id, adi_drop_down_get_id (self->classmates),
                           &error);
  finish (self,
          g_strdup_printf (_ ("All that “%s” did now belongs to “%s”."), self->pupil->name,
                           get_chosen_name (self->classmates)),
          error);
}

static void
on_merge (AdiPupilForm *self)
{
  g_autofree char *question =
      g_strdup_printf (_ ("Are “%s” and “%s” the same child?"), self->pupil->name,
                       get_chosen_name (self->classmates));

  adi_modal_confirm (GTK_WIDGET (self), question,
                     _ ("If you join them, they cannot be separated again."), _ ("Yes, join"),
                     merge);
}

static void
on_delete (AdiPupilForm *self)
{
  adi_notice_delete (GTK_WIDGET (self), ADI_DELETED_PUPIL, self->pupil->id, self->pupil->name);
  adi_modal_close (GTK_WIDGET (self));
}

static void
offer_groups (AdiPupilForm *self)
{
  g_autoptr (GPtrArray) groups = adi_groups_list (self->progress, FALSE);
  AdiMenu *menu = adi_menu_new ();

  for (guint i = 0; i < groups->len; i++) {
    const AdiGroup *group = groups->pdata[i];

    if (group->id != self->pupil->group)
      adi_menu_add (menu, group->id, group->name);
  }
  if (self->pupil->group != ADI_NO_GROUP)
    adi_menu_add (menu, ADI_NO_GROUP, _ ("No group"));
  gtk_widget_set_visible (self->moving, adi_drop_down_take_menu (self->groups, menu, -1) > 0);
}

static void
offer_classmates (AdiPupilForm *self)
{
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (self->progress, self->pupil->group);
  AdiMenu *menu = adi_menu_new ();

  /* The button is insensitive while this first option is the one selected. */
  adi_menu_add (menu, ADI_NO_PLAYER, _ ("Choose a name"));
  for (guint i = 0; i < pupils->len; i++) {
    const AdiPlayer *other = pupils->pdata[i];

    if (other->id != self->pupil->id)
      adi_menu_add (menu, other->id, other->name);
  }
  gtk_widget_set_visible (self->merging, adi_drop_down_take_menu (self->classmates, menu, -1) > 1);
}

static void
on_rename (AdiPupilForm *self)
{
  GtkWidget *window = adi_modal_get_parent (GTK_WIDGET (self));
  gint64 pupil = self->pupil->id;

  adi_modal_close (GTK_WIDGET (self));
  adi_player_form_present_edit (window, pupil);
}

static void
finalize (GObject *object)
{
  adi_player_free (ADI_PUPIL_FORM (object)->pupil);
  G_OBJECT_CLASS (adi_pupil_form_parent_class)->finalize (object);
}

static void
adi_pupil_form_class_init (AdiPupilFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/pupil-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPupilForm, moving);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilForm, groups);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilForm, merging);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilForm, classmates);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_merge);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
adi_pupil_form_init (AdiPupilForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
adi_pupil_form_present (GtkWidget *parent, AdiProgress *progress, gint64 pupil)
{
  AdiPlayer *player = adi_players_get (progress, pupil);
  AdiPupilForm *self;

  if (player == NULL)
    return;
  self = g_object_new (ADI_TYPE_PUPIL_FORM, NULL);
  self->progress = progress;
  self->pupil = player;
  offer_groups (self);
  offer_classmates (self);
  adi_modal_present (parent, _ ("Edit the pupil"), GTK_WIDGET (self));
}
