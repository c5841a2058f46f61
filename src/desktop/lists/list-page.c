#include "lists/list-page.h"

#include "config.h"
#include "import-text.h"
#include "known-words.h"
#include "language.h"
#include "list-file.h"
#include "lists/source-preview.h"
#include "lists/word-editor.h"
#include "teacher/desk.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"
#include "word-language.h"

#include <glib/gi18n.h>

#define MAX_NAMED_WORDS 6
/* The check runs at each edit. */
#define MAX_CHECKED_WORDS 300

struct _AdiListPage {
  GtkBox parent_instance;
  GtkEntry *title_entry;
  GtkWidget *language_box;
  GtkLabel *message_label;
  GtkWidget *built_in_label;
  GtkWidget *view_buttons;
  GtkToggleButton *table_button;
  GtkToggleButton *words_button;
  GtkStack *views;
  AdiSourcePreview *preview;
  AdiWordEditor *editor;
  GtkWidget *mend_panel;
  GtkLabel *mend_label;
  GtkLabel *notes_label;
  GtkWidget *offer_panel;
  GtkLabel *offer_label;
  GtkButton *save_button;
  GtkWidget *play_button;
  GtkWidget *assign_button;

  char *id;
  char *revision;
  gboolean details_changed;
  gboolean is_filling;
  /* These two hold for the words of the table, however it is read. */
  gboolean mends_words;
  gboolean borrows_clues;
  GVariant *waiting_save;
};

G_DEFINE_FINAL_TYPE (AdiListPage, adi_list_page, GTK_TYPE_BOX)

static const char *
get_language (AdiListPage *self)
{
  return adi_word_languages[MAX (adi_toggles_get_active (self->language_box), 0)].id;
}

static GtkWidget *
get_main_button (AdiListPage *self)
{
  return gtk_widget_get_visible (self->assign_button) ? self->assign_button : self->play_button;
}

static gboolean
has_table (AdiListPage *self)
{
  return gtk_widget_get_visible (self->view_buttons);
}

static void
on_view_toggled (AdiListPage *self)
{
  gboolean as_table = gtk_toggle_button_get_active (self->table_button);

  if (as_table && (!adi_word_editor_commit (self->editor) || !has_table (self))) {
    gtk_toggle_button_set_active (self->words_button, TRUE);
    return;
  }
  adi_source_preview_settle (self->preview);
  gtk_stack_set_visible_child (self->views,
                               as_table ? GTK_WIDGET (self->preview) : GTK_WIDGET (self->editor));
}

static void
check_words (AdiListPage *self)
{
  const AdiWordList *words = adi_word_editor_get_words (self->editor);
  guint n_clues = adi_known_words_count_clues (words, get_language (self));
  g_auto (AdiWordCheck) check = { 0 };

  adi_word_check_init (&check, words, get_language (self), MAX_CHECKED_WORDS);
  adi_label_take_text (self->mend_label, adi_text_mended_words (&check, MAX_NAMED_WORDS));
  gtk_widget_set_visible (self->mend_panel, check.mended->len > 0);
  adi_label_take_text (self->notes_label, adi_text_clue_notes (&check, MAX_NAMED_WORDS));
  adi_label_take_text (
      self->offer_label,
      g_strdup_printf (ngettext ("Adivina has a clue for %u word that has none.",
                                 "Adivina has clues for %u words that have none.", n_clues),
                       n_clues));
  gtk_widget_set_visible (self->offer_panel, n_clues > 0);
}

/* Another reading of the table would undo what was changed word by word, so the table goes. */
static void
on_words_changed (AdiListPage *self)
{
  if (!self->is_filling)
    gtk_widget_set_visible (self->view_buttons, FALSE);
  check_words (self);
}

static void
apply_offers (AdiListPage *self)
{
  const AdiWordList *words = adi_word_editor_get_words (self->editor);
  g_autoptr (AdiWordList) mended =
      self->mends_words ? adi_word_check_mend (words, get_language (self)) : NULL;
  /* A mended word may turn out to be a built-in one, with a picture. */
  g_autoptr (AdiWordList) pictured =
      mended != NULL ? adi_known_words_lend (mended, get_language (self), 0, FALSE) : NULL;
  g_autoptr (AdiWordList) clued =
      self->borrows_clues
          ? adi_known_words_lend (pictured != NULL ? pictured : words, get_language (self), 0, TRUE)
          : NULL;

  if (pictured != NULL || clued != NULL)
    adi_word_editor_replace (self->editor, clued != NULL ? clued : pictured, 0);
}

static void
accept_offer (AdiListPage *self, gboolean *accepted)
{
  if (!adi_word_editor_commit (self->editor))
    return;
  /* With no table to read again, an earlier offer must not undo what was edited since. */
  if (!has_table (self))
    self->mends_words = self->borrows_clues = FALSE;
  *accepted = self->is_filling = TRUE;
  gtk_widget_grab_focus (get_main_button (self));
  apply_offers (self);
  self->is_filling = FALSE;
  gtk_toggle_button_set_active (self->words_button, TRUE);
}

static void
on_mend_words (AdiListPage *self)
{
  accept_offer (self, &self->mends_words);
}

static void
on_borrow_clues (AdiListPage *self)
{
  accept_offer (self, &self->borrows_clues);
}

/* Children see the title, so it is not made from the words. */
static char *
make_title (const AdiListJob *job)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (job->import != NULL && job->import->source.title != NULL)
    return g_strdup (job->import->source.title);
  if (job->title != NULL)
    return g_strdup (job->title);
  /* Translators: the month and the day of the month. */
  return g_strdup_printf (_ ("List of %1$d/%2$d"), g_date_time_get_month (now),
                          g_date_time_get_day_of_month (now));
}

static void
show_details (AdiListPage *self, const AdiListJob *job)
{
  g_autofree char *title = make_title (job);
  const AdiWordLanguage *language =
      adi_word_language_get (job->language != NULL ? job->language : adi_language_get ());

  gtk_editable_set_text (GTK_EDITABLE (self->title_entry), title);
  adi_toggles_set_active (self->language_box, (int) (language - adi_word_languages));
}

static void
on_preview_changed (AdiListPage *self)
{
  const AdiListJob *job = adi_source_preview_get (self->preview);
  g_autoptr (GVariant) save = g_steal_pointer (&self->waiting_save);

  if (!has_table (self))
    return;
  self->is_filling = TRUE;
  if (job->known == NULL && !self->details_changed)
    show_details (self, job);
  adi_word_editor_reset (self->editor, job->words != NULL ? job->words : job->known);
  apply_offers (self);
  self->is_filling = FALSE;
  adi_list_page_take_message (self, NULL);
  if (save != NULL && job->error == NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), "lists.save", save);
}

static void
on_details_changed (AdiListPage *self)
{
  self->details_changed |= !self->is_filling;
}

static void
on_language_chosen (GtkWidget *option, AdiListPage *self)
{
  adi_word_editor_set_language (self->editor, get_language (self));
  if (self->is_filling)
    return;
  self->details_changed = TRUE;
  check_words (self);
  if (has_table (self))
    adi_source_preview_set_language (self->preview, get_language (self));
}

static void
adi_list_page_finalize (GObject *object)
{
  AdiListPage *self = ADI_LIST_PAGE (object);

  g_free (self->id);
  g_free (self->revision);
  g_clear_pointer (&self->waiting_save, g_variant_unref);
  G_OBJECT_CLASS (adi_list_page_parent_class)->finalize (object);
}

static void
adi_list_page_class_init (AdiListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_list_page_finalize;
  g_type_ensure (ADI_TYPE_SOURCE_PREVIEW);
  g_type_ensure (ADI_TYPE_WORD_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, title_entry);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, language_box);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, message_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, built_in_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, view_buttons);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, table_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, words_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, views);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, editor);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, mend_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, mend_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, notes_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, offer_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, offer_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListPage, assign_button);
  gtk_widget_class_bind_template_callback (widget_class, on_borrow_clues);
  gtk_widget_class_bind_template_callback (widget_class, on_details_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mend_words);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_view_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_words_changed);
}

static void
adi_list_page_init (AdiListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->title_entry, ADI_MAX_TITLE_CHARS);
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++)
    adi_option_add (self->language_box, _ (adi_word_languages[i].name), NULL, FALSE,
                    G_CALLBACK (on_language_chosen), self);
}

static void
show_source (AdiListPage *self, const AdiListJob *job, gboolean as_table)
{
  gtk_widget_set_visible (self->view_buttons, job->contents != NULL);
  gtk_toggle_button_set_active (as_table ? self->table_button : self->words_button, TRUE);
  if (job->contents != NULL)
    adi_source_preview_open (self->preview, job);
  adi_list_page_take_message (self, NULL);
}

void
adi_list_page_open (AdiListPage *self, const AdiListJob *job)
{
  gtk_widget_set_visible (self->assign_button, adi_desk_can_assign (GTK_WIDGET (self)));
  gtk_widget_add_css_class (get_main_button (self), "suggested-action");
  self->id = job->is_built_in ? NULL : g_strdup (job->id);
  self->revision = g_strdup (job->revision);
  self->is_filling = TRUE;
  show_details (self, job);
  adi_word_editor_reset (self->editor, job->words);
  self->is_filling = FALSE;
  gtk_widget_set_visible (self->built_in_label, job->is_built_in);
  gtk_button_set_label (self->save_button, job->is_built_in ? _ ("Save a copy") : _ ("Save"));
  gtk_widget_grab_focus (get_main_button (self));
  show_source (self, job, job->contents != NULL);
  if (job->contents == NULL && job->words == NULL)
    adi_word_editor_begin_adding (self->editor);
}

void
adi_list_page_extend (AdiListPage *self, const AdiListJob *job)
{
  guint size = adi_word_list_get_size (job->known);

  self->details_changed = TRUE;
  self->mends_words = self->borrows_clues = FALSE;
  if (adi_word_list_get_size (job->words) > size)
    adi_word_editor_replace (self->editor, job->words, size);
  show_source (self, job, adi_import_needs_a_look (job->import));
}

gboolean
adi_list_page_describe (AdiListPage *self, AdiListJob *job)
{
  if (!adi_word_editor_commit (self->editor))
    return FALSE;
  job->id = self->id;
  job->revision = self->revision;
  job->title = (char *) gtk_editable_get_text (GTK_EDITABLE (self->title_entry));
  job->language = (char *) get_language (self);
  job->words = adi_word_editor_get_words (self->editor);
  return TRUE;
}

gboolean
adi_list_page_delay_save (AdiListPage *self, GVariant *parameter)
{
  if (!has_table (self) || adi_source_preview_settle (self->preview))
    return FALSE;
  g_clear_pointer (&self->waiting_save, g_variant_unref);
  self->waiting_save = g_variant_ref (parameter);
  return TRUE;
}

gboolean
adi_list_page_is_changed (GtkWidget *page)
{
  AdiListPage *self = ADI_LIST_PAGE (page);

  return self->details_changed || adi_word_editor_is_changed (self->editor) ||
         (has_table (self) && adi_source_preview_is_changed (self->preview));
}

void
adi_list_page_take_message (AdiListPage *self, char *message)
{
  adi_label_take_text (self->message_label, message);
}
