#include "notice.h"

#include "config.h"
#include "groups-text.h"
#include "progress/modal.h"
#include "progress/refresh.h"

struct _AdiNotice {
  GtkBox parent_instance;
  AdiUndo *undo;

  GtkLabel *text;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (AdiNotice, adi_notice, GTK_TYPE_BOX)

static AdiNotice *
find (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  if (gtk_window_get_modal (window))
    window = gtk_window_get_transient_for (window);
  return ADI_NOTICE (gtk_widget_get_last_child (
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))));
}

static void
on_dismiss (AdiNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
show (AdiNotice *self, char *text, gboolean is_problem, AdiUndo *undo)
{
  g_clear_pointer (&self->undo, adi_undo_free);
  self->undo = undo;
  gtk_widget_set_visible (self->undo_button, undo != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  adi_label_tell (self->text, text, is_problem);
}

void
adi_notice_show (GtkWidget *widget, char *text)
{
  show (find (widget), text, FALSE, NULL);
}

void
adi_notice_show_error (GtkWidget *widget, const GError *error)
{
  show (find (widget), adi_groups_error_describe (error), TRUE, NULL);
}

void
adi_notice_offer_undo (GtkWidget *widget, char *text, AdiUndo *undo, const GError *error)
{
  if (undo != NULL) {
    show (find (widget), text, FALSE, undo);
  } else {
    g_free (text);
    adi_notice_show_error (widget, error);
  }
}

/* The offer stays after a failure, whose cause the teacher may be able to remove. */
static void
on_undo (AdiNotice *self)
{
  g_autoptr (GError) error = NULL;

  if (adi_undo_apply (self->undo, adi_get_progress (), &error))
    on_dismiss (self);
  else
    adi_label_tell (self->text, adi_groups_error_describe (error), TRUE);
}

/* A change is final once its notice is closed, or its window. */
static void
unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (adi_notice_parent_class)->unmap (widget);
  g_clear_pointer (&ADI_NOTICE (widget)->undo, adi_undo_free);
}

static void
adi_notice_class_init (AdiNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNotice, text);
  gtk_widget_class_bind_template_child (widget_class, AdiNotice, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_undo);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
adi_notice_init (AdiNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
