#include "group-pages.h"

#include "config.h"
#include "groups-text.h"
#include "last-choices.h"
#include "notice.h"
#include "players/player-form.h"
#include "services.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_GROUP_FORM (adi_group_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiGroupForm, adi_group_form, ADI, GROUP_FORM, GtkBox)

struct _AdiGroupForm {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiGroup *group;

  GtkEditable *name;
  GtkLabel *problem;
  GtkWidget *ages;
  GtkWidget *new_year;
  GtkEditable *next_name;
  GtkButton *archive;
};

G_DEFINE_FINAL_TYPE (AdiGroupForm, adi_group_form, GTK_TYPE_BOX)

/* Frees @news, which may be NULL. */
static void
finish (AdiGroupForm *self, char *news, const GError *error)
{
  if (error != NULL) {
    adi_label_tell (self->problem, adi_groups_error_describe (error), TRUE);
    g_free (news);
    return;
  }
  if (news != NULL)
    adi_notice_show (GTK_WIDGET (self), news);
  adi_modal_close (GTK_WIDGET (self));
}

static void
on_save (AdiGroupForm *self)
{
  g_autoptr (GError) error = NULL;

  if (adi_groups_rename (self->progress, self->group->id, gtk_editable_get_text (self->name),
                         &error))
    adi_groups_set_age (self->progress, self->group->id, adi_ages_get_chosen (self->ages));
  finish (self, NULL, error);
}

static void
on_promote (AdiGroupForm *self)
{
  const char *name = gtk_editable_get_text (self->next_name);
  g_autoptr (GError) error = NULL;

  adi_groups_promote (self->progress, self->group->id, name, &error);
  /* The first group is shown until one is chosen, and the new name may no longer come first. */
  adi_shown_group_set (self->progress, self->group->id);
  finish (self, g_strdup_printf (_ ("“%s” begins a new year."), name), error);
}

static void
on_archive (AdiGroupForm *self)
{
  gboolean archived = !self->group->archived;
  g_autoptr (GError) error = NULL;

  adi_groups_set_archived (self->progress, self->group->id, archived, &error);
  finish (self,
          g_strdup_printf (archived ? _ ("“%s” was archived.") : _ ("“%s” is in use again."),
                           self->group->name),
          error);
}

static void
delete_group (GtkWidget *form)
{
  const AdiGroup *group = ADI_GROUP_FORM (form)->group;

  adi_notice_delete (form, ADI_DELETED_GROUP, group->id, group->name);
  adi_modal_close (form);
}

static void
on_delete (AdiGroupForm *self)
{
  g_autofree char *question = g_strdup_printf (_ ("Delete the group “%s”?"), self->group->name);

  adi_modal_confirm (GTK_WIDGET (self), question,
                     _ ("It goes to the wastebasket with its pupils, their results and its tasks. "
                        "To keep them for good, archive the group instead."),
                     _ ("Delete"), delete_group);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_GROUP_FORM (object)->group, adi_group_free);
  G_OBJECT_CLASS (adi_group_form_parent_class)->finalize (object);
}

static void
adi_group_form_class_init (AdiGroupFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/group-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, name);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, ages);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, new_year);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, next_name);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupForm, archive);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_promote);
  gtk_widget_class_bind_template_callback (widget_class, on_archive);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
adi_group_form_init (AdiGroupForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
adi_group_form_present (GtkWidget *parent)
{
  AdiProgress *progress = adi_widget_get_services (parent)->progress;
  AdiGroup *group = adi_shown_group_read (progress);
  g_autofree char *next_name = NULL;
  AdiGroupForm *self;

  if (group == NULL)
    return;
  self = g_object_new (ADI_TYPE_GROUP_FORM, NULL);
  self->progress = progress;
  self->group = group;
  next_name = adi_groups_suggest_next_name (group->name);
  gtk_editable_set_text (self->name, group->name);
  gtk_editable_set_text (self->next_name, next_name);
  gtk_button_set_label (self->archive, group->archived ? _ ("Use it again") : _ ("Archive"));
  gtk_widget_set_visible (self->ages, group->n_pupils > 0);
  adi_ages_add (self->ages, adi_groups_get_age (progress, group->id));
  gtk_widget_set_visible (self->new_year, !group->archived);
  adi_modal_present (parent, _ ("Edit the group"), GTK_WIDGET (self));
}
