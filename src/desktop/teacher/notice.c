#include "notice.h"

#include "config.h"
#include "groups-text.h"
#include "progress-text.h"
#include "services.h"
#include "widgets/file-chooser.h"
#include "widgets/modal.h"

#include <glib/gi18n.h>

struct _AdiNotice {
  GtkBox parent_instance;
  AdiDeletedKind deleted_kind;
  char *deleted_id;

  GtkLabel *text;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (AdiNotice, adi_notice, GTK_TYPE_BOX)

static AdiNotice *
find (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (gtk_window_get_modal (window))
    window = gtk_window_get_transient_for (window);
  return ADI_NOTICE (gtk_widget_get_last_child (
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))));
}

void
adi_notice_dismiss (GtkWidget *widget)
{
  gtk_widget_set_visible (GTK_WIDGET (find (widget)), FALSE);
}

void
adi_notice_report (GtkWidget *widget, char *text, const GError *error)
{
  AdiNotice *self = find (widget);
  g_autofree char *news = text;

  gtk_widget_set_visible (self->undo_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  adi_label_tell (self->text,
                  error != NULL ? adi_groups_error_describe (error) : g_steal_pointer (&news),
                  error != NULL);
}

void
adi_notice_show (GtkWidget *widget, char *text)
{
  adi_notice_report (widget, text, NULL);
}

void
adi_notice_tell_export (GtkWidget *widget, GFile *file, const GError *error)
{
  adi_notice_show (widget, NULL);
  adi_label_tell (find (widget)->text, adi_text_saved_file (adi_export_get_path (file), error),
                  error != NULL);
}

void
adi_notice_show_error (GtkWidget *widget, const GError *error)
{
  adi_notice_report (widget, NULL, error);
}

/* Takes @id. */
static void
tell_deletion (AdiNotice *self, AdiDeletedKind kind, char *id, const char *name,
               const GError *error)
{
  adi_notice_report (GTK_WIDGET (self), g_strdup_printf (_ ("“%s” is in the wastebasket."), name),
                     error);
  g_free (self->deleted_id);
  self->deleted_kind = kind;
  self->deleted_id = id;
  gtk_widget_set_visible (self->undo_button, error == NULL);
}

void
adi_notice_delete (GtkWidget *widget, AdiDeletedKind kind, gint64 id, const char *name)
{
  AdiNotice *self = find (widget);
  g_autoptr (GError) error = NULL;

  adi_wastebasket_add (adi_widget_get_services (GTK_WIDGET (self))->progress, kind, id, &error);
  tell_deletion (self, kind, g_strdup_printf ("%" G_GINT64_FORMAT, id), name, error);
}

void
adi_notice_delete_list (GtkWidget *widget, const char *id, const char *title)
{
  g_autoptr (GError) error = NULL;

  adi_wastebasket_add_list (adi_widget_get_services (widget)->progress, id, &error);
  tell_deletion (find (widget), ADI_DELETED_LIST, g_strdup (id), title, error);
}

/* The offer stays after a failure, whose cause the teacher may be able to remove. */
static void
on_undo (AdiNotice *self)
{
  g_autoptr (GError) error = NULL;

  if (adi_wastebasket_put_back (adi_widget_get_services (GTK_WIDGET (self))->progress,
                                self->deleted_kind, self->deleted_id, &error))
    adi_notice_dismiss (GTK_WIDGET (self));
  else
    adi_label_tell (self->text, adi_groups_error_describe (error), TRUE);
}

static void
finalize (GObject *object)
{
  g_free (ADI_NOTICE (object)->deleted_id);
  G_OBJECT_CLASS (adi_notice_parent_class)->finalize (object);
}

static void
adi_notice_class_init (AdiNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNotice, text);
  gtk_widget_class_bind_template_child (widget_class, AdiNotice, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_undo);
  gtk_widget_class_bind_template_callback (widget_class, adi_notice_dismiss);
}

static void
adi_notice_init (AdiNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
