#include "class-forms.h"

#include "config.h"
#include "widgets/art.h"
#include "widgets/modal.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_PUPIL_PAGE (adi_pupil_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilPage, adi_pupil_page, ADI, PUPIL_PAGE, AdwBin)

struct _AdiPupilPage {
  AdwBin parent_instance;
  AdiClass *class;
  guint id; /* The pupil may be deleted elsewhere while the page shows. */

  AdiArt *avatar;
  GtkEditable *name;
  GtkLabel *problem;
  GtkWidget *remove;
  GtkWidget *confirmation;
  GtkLabel *question;
  GtkWidget *keep;
};

G_DEFINE_FINAL_TYPE (AdiPupilPage, adi_pupil_page, ADW_TYPE_BIN)

static void
on_rename (AdiPupilPage *self)
{
  AdiPupil *pupil = adi_class_find_by_id (self->class, self->id);
  g_autoptr (GError) error = NULL;

  if (pupil == NULL ||
      adi_class_rename (self->class, pupil, gtk_editable_get_text (self->name), &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "class.home", NULL);
  else
    adi_label_tell (self->problem, g_strdup (error->message), TRUE);
}

static void
on_ask (AdiPupilPage *self)
{
  gtk_widget_set_visible (self->confirmation, TRUE);
  gtk_widget_grab_focus (self->keep);
  gtk_widget_set_visible (self->remove, FALSE);
  adi_announce (GTK_WIDGET (self), gtk_label_get_text (self->question));
}

static void
on_remove (AdiPupilPage *self)
{
  AdiPupil *pupil = adi_class_find_by_id (self->class, self->id);

  if (pupil != NULL)
    adi_class_remove (self->class, pupil, ADI_FAREWELL_REMOVED);
  gtk_widget_activate_action (GTK_WIDGET (self), "class.home", NULL);
}

static void
adi_pupil_page_class_init (AdiPupilPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/pupil-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, avatar);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, name);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, remove);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, confirmation);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, question);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilPage, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_ask);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
adi_pupil_page_init (AdiPupilPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_pupil_page_new (AdiClass *class, AdiPupil *pupil)
{
  AdiPupilPage *self = g_object_new (ADI_TYPE_PUPIL_PAGE, NULL);
  const char *avatar = adi_avatar_get_art (pupil->avatar);

  self->class = class;
  self->id = pupil->id;
  adi_label_take_text (self->question,
                       g_strdup_printf (_ ("Remove %s from the class?"), pupil->name));
  adi_art_set_picture (self->avatar, avatar);
  gtk_editable_set_text (self->name, pupil->name);
  return GTK_WIDGET (self);
}
