#include "lists/list-page.h"

#include "config.h"
#include "import-text.h"
#include "language.h"
#include "list-file.h"
#include "lists/long-list.h"
#include "lists/word-editor.h"
#include "widgets/announce.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

struct _AdiListPage {
  GtkBox parent_instance;
  GtkEntry *title_entry;
  GtkToggleButton *spanish_button;
  GtkToggleButton *english_button;
  GtkLabel *message_label;
  GtkWidget *encoding_panel;
  GtkBox *encoding_box;
  GtkWidget *skipped_panel;
  GtkLabel *skipped_label;
  GtkListView *skipped_view;
  AdiWordEditor *editor;
  GtkWidget *discard_panel;
  GtkWidget *keep_button;
  GtkWidget *play_button;

  AdiLongList *skipped_rows;
  GArray *skipped;
  char *id;
  GFile *file;
  gboolean details_changed;
};

G_DEFINE_FINAL_TYPE (AdiListPage, adi_list_page, GTK_TYPE_BOX)

static GtkWidget *
create_skipped_row (void)
{
  GtkWidget *label = adi_label_new ("", NULL);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  return label;
}

static void
fill_skipped_row (GtkWidget *row, guint position, gpointer data)
{
  g_autofree char *text = adi_text_skipped_row (
      &g_array_index (ADI_LIST_PAGE (data)->skipped, AdiSkippedRow, position));

  gtk_label_set_text (GTK_LABEL (row), text);
}

static char *
make_message (const AdiListJob *job)
{
  if (job->error != NULL)
    return adi_text_list_error (job->error);
  if (job->import == NULL)
    return NULL;
  if (adi_word_list_get_size (job->import->words) == 0)
    return g_strdup (adi_text_no_usable_words ());
  return adi_text_unread_parts (job->import);
}

/* Shows what an import left out. @job need not be one. */
static void
show_report (AdiListPage *self, const AdiListJob *job)
{
  guint count = job->import != NULL ? job->import->skipped->len : 0;

  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u row was skipped", "%u rows were skipped", count), count);

  adi_long_list_reset (self->skipped_rows, 0);
  g_clear_pointer (&self->skipped, g_array_unref);
  if (count > 0)
    self->skipped = g_array_ref (job->import->skipped);
  adi_long_list_reset (self->skipped_rows, count);
  gtk_label_set_text (self->skipped_label, heading);
  gtk_widget_set_visible (self->skipped_panel, count > 0);

  adi_list_page_take_message (self, make_message (job));
}

/* The choice stays on show, since the accents in the preview tell whether it was right. */
static void
show_encodings (AdiListPage *self, const AdiListJob *job)
{
  gtk_widget_set_visible (self->encoding_panel,
                          job->encoding != NULL || adi_import_error_is_encoding (job->error));
  ADI_FOR_EACH_CHILD (button, self->encoding_box)
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (button),
        g_strcmp0 (gtk_button_get_label (GTK_BUTTON (button)), job->encoding) == 0);
}

static void
on_encoding_clicked (GtkButton *button, gpointer index)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "lists.reread", "u", GPOINTER_TO_UINT (index));
}

/* Children see the title, so it is not made from the words. */
static char *
make_title (const AdiListJob *job)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (job->import != NULL && job->import->title != NULL)
    return g_strdup (job->import->title);
  if (job->title != NULL)
    return g_strdup (job->title);
  /* Translators: the month and the day of the month. */
  return g_strdup_printf (_ ("List of %1$d/%2$d"), g_date_time_get_month (now),
                          g_date_time_get_day_of_month (now));
}

static void
announce_result (AdiListPage *self)
{
  g_autofree char *count =
      adi_text_word_count (adi_word_list_get_size (adi_word_editor_get_words (self->editor)));
  g_autofree char *text =
      g_strjoin (". ", count, self->skipped != NULL ? gtk_label_get_text (self->skipped_label) : "",
                 gtk_label_get_text (self->message_label), NULL);

  adi_announce (GTK_WIDGET (self), text);
}

static void
on_details_changed (AdiListPage *self)
{
  self->details_changed = TRUE;
}

static void
on_keep_editing (AdiListPage *self)
{
  gtk_widget_grab_focus (self->play_button);
  gtk_widget_set_visible (self->discard_panel, FALSE);
}

static void
adi_list_page_finalize (GObject *object)
{
  AdiListPage *self = ADI_LIST_PAGE (object);

  g_clear_pointer (&self->skipped, g_array_unref);
  g_clear_object (&self->file);
  g_free (self->id);
  G_OBJECT_CLASS (adi_list_page_parent_class)->finalize (object);
}

static void
adi_list_page_class_init (AdiListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_list_page_finalize;
  g_type_ensure (ADI_TYPE_WORD_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, title_entry);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, spanish_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, english_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, message_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, encoding_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, encoding_box);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, skipped_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, skipped_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, skipped_view);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, editor);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, discard_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, keep_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_details_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_editing);
}

static void
adi_list_page_init (AdiListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->title_entry, ADI_MAX_TITLE_CHARS);
  self->skipped_rows =
      adi_long_list_attach (self->skipped_view, create_skipped_row, fill_skipped_row, self);
  for (guint i = 0; i < ADI_N_ENCODINGS; i++) {
    GtkWidget *button = gtk_toggle_button_new_with_label (adi_encodings[i].label);

    gtk_widget_add_css_class (button, "option");
    g_signal_connect (button, "clicked", G_CALLBACK (on_encoding_clicked), GUINT_TO_POINTER (i));
    gtk_box_append (self->encoding_box, button);
  }
}

void
adi_list_page_open (AdiListPage *self, const AdiListJob *job)
{
  g_autofree char *title = make_title (job);
  const char *language = job->import != NULL ? job->import->language : job->language;
  gboolean english = g_str_equal (language != NULL ? language : adi_language_get (), "en");

  g_free (self->id);
  self->id = g_strdup (job->id);
  g_set_object (&self->file, job->file);
  /* Trying another encoding keeps a title that the teacher typed, and can be undone. */
  if (job->encoding == NULL || !self->details_changed) {
    gtk_editable_set_text (GTK_EDITABLE (self->title_entry), title);
    gtk_toggle_button_set_active (english ? self->english_button : self->spanish_button, TRUE);
    self->details_changed = FALSE;
  }
  if (job->encoding == NULL)
    adi_word_editor_reset (self->editor, job->import != NULL ? job->import->words : job->words);
  else if (job->import != NULL)
    adi_word_editor_replace (self->editor, job->import->words, 0);
  show_report (self, job);
  show_encodings (self, job);
  gtk_widget_set_visible (self->discard_panel, FALSE);

  if (gtk_widget_get_visible (self->encoding_panel)) {
    if (job->encoding == NULL)
      gtk_widget_child_focus (self->encoding_panel, GTK_DIR_TAB_FORWARD);
  } else if (job->import == NULL && job->words == NULL) {
    adi_word_editor_begin_adding (self->editor);
  } else {
    gtk_widget_grab_focus (self->play_button);
  }
  announce_result (self);
}

void
adi_list_page_extend (AdiListPage *self, const AdiListJob *job)
{
  guint size = adi_word_list_get_size (job->words);

  if (adi_word_list_get_size (job->import->words) > size)
    adi_word_editor_replace (self->editor, job->import->words, size);
  show_report (self, job);
  announce_result (self);
}

gboolean
adi_list_page_describe (AdiListPage *self, AdiListJob *job)
{
  if (!adi_word_editor_commit (self->editor))
    return FALSE;
  job->id = self->id;
  job->file = self->file;
  job->title = (char *) gtk_editable_get_text (GTK_EDITABLE (self->title_entry));
  job->language = gtk_toggle_button_get_active (self->english_button) ? "en" : "es";
  job->words = adi_word_editor_get_words (self->editor);
  return TRUE;
}

gboolean
adi_list_page_is_changed (AdiListPage *self)
{
  return self->details_changed || adi_word_editor_is_changed (self->editor);
}

void
adi_list_page_take_message (AdiListPage *self, char *message)
{
  adi_label_take_text (self->message_label, message);
}

void
adi_list_page_ask_to_discard (AdiListPage *self)
{
  gtk_widget_set_visible (self->discard_panel, TRUE);
  gtk_widget_grab_focus (self->keep_button);
}
