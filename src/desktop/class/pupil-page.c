#include "class-forms.h"

#include "widgets/art.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiClass *class;
  guint id; /* The pupil may be deleted elsewhere while the page shows. */
  GtkEditable *name;
  GtkLabel *problem;
} Form;

static void
on_rename (GtkWidget *page)
{
  Form *form = g_object_get_data (G_OBJECT (page), "form");
  AdiPupil *pupil = adi_class_find_by_id (form->class, form->id);
  g_autoptr (GError) error = NULL;

  if (pupil == NULL ||
      adi_class_rename (form->class, pupil, gtk_editable_get_text (form->name), &error))
    gtk_widget_activate_action (page, "teacher.back", NULL);
  else
    adi_label_tell (form->problem, g_strdup (error->message), TRUE);
}

static void
remove_pupil (GtkWidget *page)
{
  Form *form = g_object_get_data (G_OBJECT (page), "form");
  AdiPupil *pupil = adi_class_find_by_id (form->class, form->id);

  if (pupil != NULL)
    adi_class_remove (form->class, pupil, ADI_FAREWELL_REMOVED);
  gtk_widget_activate_action (page, "teacher.back", NULL);
}

static void
on_remove (GtkWidget *page)
{
  adi_modal_confirm (page, g_object_get_data (G_OBJECT (page), "question"),
                     _ ("They can join again unless you lock the class."), _ ("Yes, remove"),
                     remove_pupil);
}

GtkWidget *
adi_pupil_page_new (AdiClass *class, AdiPupil *pupil)
{
  Form *form = g_new (Form, 1);
  GtkWidget *rename_button, *remove_button;
  AdiArt *avatar;
  GtkWidget *page =
      adi_template_build ("pupil-page", "avatar", &avatar, "name", &form->name, "problem",
                          &form->problem, "rename", &rename_button, "remove", &remove_button, NULL);

  form->class = class;
  form->id = pupil->id;
  g_object_set_data_full (G_OBJECT (page), "form", form, g_free);
  g_object_set_data_full (G_OBJECT (page), "question",
                          g_strdup_printf (_ ("Remove %s from the class?"), pupil->name), g_free);
  adi_art_set_picture (avatar, adi_avatar_get_art (pupil->avatar));
  gtk_editable_set_text (form->name, pupil->name);
  g_signal_connect_swapped (form->name, "activate", G_CALLBACK (on_rename), page);
  g_signal_connect_swapped (rename_button, "clicked", G_CALLBACK (on_rename), page);
  g_signal_connect_swapped (remove_button, "clicked", G_CALLBACK (on_remove), page);
  return page;
}
