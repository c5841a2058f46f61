#include "homework-pages.h"

#include "home-page.h"
#include "progress-text.h"
#include "tasks.h"
#include "widgets/file-chooser.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiProgress *progress;
  gint64 task;
  GtkLabel *saved;
  GtkLabel *message;
  GtkLabel *copied;
} Sending;

static void
on_chosen (gpointer page, GFile *file)
{
  Sending *self = g_object_get_data (page, "sending");
  g_autoptr (GError) error = NULL;

  adi_homework_save (self->progress, self->task, adi_export_get_path (file), &error);
  adi_label_tell (self->saved, adi_text_saved_file (adi_export_get_path (file), error),
                  error != NULL);
}

static void
on_save (GtkWidget *page)
{
  /* Translators: the start of a file's name. */
  adi_file_chooser_export (page, _ ("Save the file"), _ ("homework"), NULL, "html", on_chosen);
}

static void
on_copy (GtkWidget *button, Sending *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), gtk_label_get_text (self->message));
  adi_label_tell (self->copied, g_strdup (_ ("Copied. Paste it in the chat.")), FALSE);
}

GtkWidget *
adi_send_home_page_new (AdiProgress *progress, gint64 task)
{
  Sending *self = g_new (Sending, 1);
  g_autoptr (AdiTask) given = adi_tasks_get (progress, task, ADI_NO_PLAYER);
  GtkWidget *save, *copy;
  GtkWidget *page =
      adi_template_build ("send-home-page", "save", &save, "saved", &self->saved, "message",
                          &self->message, "copy", &copy, "copied", &self->copied, NULL);

  self->progress = progress;
  self->task = task;
  g_object_set_data_full (G_OBJECT (page), "sending", self, g_free);
  adi_label_take_text (self->message, given != NULL ? adi_homework_get_message (given) : NULL);
  g_signal_connect_swapped (save, "clicked", G_CALLBACK (on_save), page);
  g_signal_connect (copy, "clicked", G_CALLBACK (on_copy), self);
  return page;
}
