#include "homework-pages.h"

#include "desk.h"
#include "inbox.h"
#include "notice.h"
#include "progress-text.h"
#include "widgets/boxes.h"
#include "widgets/file-chooser.h"
#include "widgets/modal.h"
#include "widgets/pages.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiProgress *progress;
  gint64 task;
  gint64 last_batch;
  gint64 chosen_at;
  AdiInbox *inbox; /* What came last, or NULL. */

  GtkLabel *outcome;
  GtkLabel *question;
  GtkWidget *choices;
  GtkLabel *problems;
  GtkLabel *missing;
  GtkLabel *batch;
} Replies;

static Replies *
get_replies (gpointer page)
{
  return g_object_get_data (page, "replies");
}

static void
free_replies (gpointer data)
{
  g_clear_pointer (&((Replies *) data)->inbox, adi_inbox_free);
  g_free (data);
}

static void
refresh (GtkWidget *page)
{
  Replies *self = get_replies (page);
  AdiBatch batch = adi_receipts_get_last_batch (self->progress);

  self->last_batch = batch.id;
  adi_label_take_text (self->missing, adi_inbox_tell_missing (self->progress, self->task));
  adi_label_take_text (self->batch, adi_inbox_tell_batch (&batch));
}

static void show_inbox (GtkWidget *page);

/* The last button stands for nobody. */
static void
on_choice (GtkWidget *button, GtkWidget *page)
{
  Replies *self = get_replies (page);
  AdiInbox *inbox = self->inbox;
  const GPtrArray *pupils = ((AdiUnnamed *) inbox->unnamed->pdata[0])->choices;
  guint place = adi_widget_get_position (button);
  g_autoptr (GError) error = NULL;

  /* A double click must not answer the next question too. */
  if (g_get_monotonic_time () - self->chosen_at < ADI_DOUBLE_CLICK_MS * G_TIME_SPAN_MILLISECOND)
    return;
  if (place == pupils->len)
    g_ptr_array_remove_index (inbox->unnamed, 0);
  else if (!adi_inbox_name (inbox, 0, ((AdiPlayer *) pupils->pdata[place])->id, &error))
    adi_notice_show_error (page, error);
  show_inbox (page);
  self->chosen_at = g_get_monotonic_time ();
}

static void
add_choice (GtkWidget *page, const char *name, const char *css_class)
{
  GtkWidget *button = gtk_button_new_with_label (name);

  gtk_widget_add_css_class (button, css_class);
  g_signal_connect (button, "clicked", G_CALLBACK (on_choice), page);
  gtk_box_append (GTK_BOX (get_replies (page)->choices), button);
}

static void
show_inbox (GtkWidget *page)
{
  Replies *self = get_replies (page);
  const AdiInbox *inbox = self->inbox;
  const AdiUnnamed *unnamed = inbox->unnamed->len > 0 ? inbox->unnamed->pdata[0] : NULL;

  adi_label_tell (self->outcome, adi_inbox_summarise (inbox), FALSE);
  adi_label_take_text (self->question, adi_inbox_ask (inbox));
  adi_label_take_text (self->problems, adi_inbox_tell_problems (inbox));
  adi_widget_remove_children (self->choices);
  if (unnamed == NULL)
    return;
  for (guint i = 0; i < unnamed->choices->len; i++)
    add_choice (page, ((AdiPlayer *) unnamed->choices->pdata[i])->name,
                i < unnamed->n_likely ? "suggested-action" : "text-button");
  add_choice (page, _ ("Discard this reply"), "flat");
  /* Not a pupil's button, which a second Enter would press. */
  gtk_widget_grab_focus (gtk_widget_get_parent (self->choices));
}

/* Without a @chat, @cause says why. */
static void
receive (GtkWidget *page, const AdiChat *chat, const GError *cause)
{
  Replies *self = get_replies (page);
  g_autoptr (GError) error = NULL;
  AdiInbox *inbox =
      chat != NULL ? adi_inbox_receive (self->progress, chat, self->task, &error) : NULL;

  if (inbox == NULL) {
    adi_label_tell (self->outcome,
                    chat != NULL ? adi_progress_text_error (error) : g_strdup (cause->message),
                    TRUE);
    return;
  }
  g_clear_pointer (&self->inbox, adi_inbox_free);
  self->inbox = inbox;
  show_inbox (page);
}

static void
on_file (gpointer page, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiChat) chat = adi_chat_load (adi_export_get_path (file), &error);

  receive (page, chat, error);
}

static void
on_open (GtkWidget *page)
{
  adi_file_chooser_open (page, _ ("Open an exported chat"), _ ("Chats"),
                         (const char *[]){ "txt", "zip", NULL }, on_file);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiChat) chat = adi_chat_new (text ?: "", strlen (text ?: ""), &error);

  if (gtk_widget_get_root (page) != NULL)
    receive (page, chat, error);
}

static void
on_paste (GtkWidget *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_pasted,
                                 g_object_ref (page));
}

static void
undo (GtkWidget *page)
{
  Replies *self = get_replies (page);
  g_autoptr (GError) error = NULL;

  if (!adi_receipts_undo (self->progress, self->last_batch, &error)) {
    adi_notice_show_error (page, error);
    return;
  }
  adi_label_take_text (self->question, NULL);
  adi_label_take_text (self->problems, NULL);
  adi_label_tell (self->outcome, g_strdup (_ ("Those replies were taken out.")), FALSE);
}

static void
on_undo (GtkWidget *page)
{
  adi_modal_confirm (page, _ ("Undo the last replies?"),
                     _ ("They leave the pupils’ results, and the names that you matched for them "
                        "are forgotten. You can receive them again from the chat."),
                     _ ("Undo"), undo);
}

static gboolean
has_question (GtkWidget *page)
{
  return gtk_widget_get_visible (GTK_WIDGET (get_replies (page)->question));
}

GtkWidget *
adi_replies_page_new (AdiProgress *progress, gint64 task)
{
  Replies *self = g_new0 (Replies, 1);
  GtkWidget *paste, *open, *undo_button;
  GtkWidget *page = adi_template_build (
      "replies-page", "paste", &paste, "open", &open, "outcome", &self->outcome, "question",
      &self->question, "choices", &self->choices, "problems", &self->problems, "missing",
      &self->missing, "batch", &self->batch, "undo", &undo_button, NULL);

  self->progress = progress;
  self->task = task;
  g_object_set_data_full (G_OBJECT (page), "replies", self, free_replies);
  adi_box_wrap (GTK_BOX (self->choices));
  adi_box_wrap (GTK_BOX (gtk_widget_get_parent (paste)));
  g_signal_connect_swapped (paste, "clicked", G_CALLBACK (on_paste), page);
  g_signal_connect_swapped (open, "clicked", G_CALLBACK (on_open), page);
  g_signal_connect_swapped (undo_button, "clicked", G_CALLBACK (on_undo), page);
  adi_desk_guard (page, has_question);
  adi_refresh_with_progress (page, progress, refresh, TRUE);
  return page;
}
