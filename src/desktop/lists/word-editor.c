#include "lists/word-editor.h"

#include "cell.h"
#include "config.h"
#include "emoji.h"
#include "game-text.h"
#include "import-text.h"
#include "known-words.h"
#include "lists/long-list.h"
#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define MAX_UNDO_STEPS 10
#define NEW_WORD G_MAXUINT

struct _AdiWordEditor {
  GtkBox parent_instance;
  GtkLabel *count_label;
  GtkWidget *add_button;
  GtkWidget *hint_label;
  GtkWidget *form;
  GtkEditable *word_entry;
  GtkEditable *clue_entry;
  GtkEditable *picture_entry;
  GtkWidget *level_box;
  GtkLabel *refusal_label;
  GtkButton *apply_button;
  GtkWidget *remove_button;
  GtkWidget *view;

  AdiLongList *rows;
  AdiWordList *words;
  GQueue earlier; /* Of AdiWordList, the latest first. */
  gboolean changed;
  const char *language;
  const char *lent_picture; /* The one in the form, unless the teacher has put another. */
  guint position;           /* Of the word in the form, or NEW_WORD. */
};

G_DEFINE_FINAL_TYPE (AdiWordEditor, adi_word_editor, GTK_TYPE_BOX)

static GtkWidget *
create_row (void)
{
  return adi_template_build ("word-row", NULL);
}

static void
fill_row (GtkWidget *row, guint position, gpointer data)
{
  const AdiEntry *entry = adi_word_list_get (ADI_WORD_EDITOR (data)->words, position);
  GtkWidget *level = gtk_widget_get_last_child (row);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>%s<small>%s</small>", entry->word,
                                                     *entry->clue != '\0' ? "\n" : "", entry->clue);

  adi_art_set_picture (ADI_ART (gtk_widget_get_first_child (row)),
                       adi_emoji_get_art (entry->picture));
  gtk_label_set_markup (GTK_LABEL (gtk_widget_get_prev_sibling (level)), markup);
  gtk_label_set_text (GTK_LABEL (level), adi_text_level_name (entry->level));
  gtk_widget_set_css_classes (
      level, (const char *[]){ "level-chip", adi_level_get_id (entry->level), NULL });
}

static void
update (AdiWordEditor *self)
{
  guint size = adi_word_list_get_size (self->words);

  adi_label_take_text (self->count_label, adi_text_word_count (size));
  gtk_widget_set_visible (self->hint_label, size > 0 && !gtk_widget_get_visible (self->form));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "words.undo", self->earlier.length > 0);
}

/* Takes over @words, and keeps the present ones for undo. */
static void
push_words (AdiWordEditor *self, AdiWordList *words)
{
  g_queue_push_head (&self->earlier, self->words);
  if (self->earlier.length > MAX_UNDO_STEPS)
    adi_word_list_unref (g_queue_pop_tail (&self->earlier));
  self->words = words;
  self->changed = TRUE;
  g_signal_emit_by_name (self, "changed");
}

static void
show_form (AdiWordEditor *self, guint position)
{
  static const AdiEntry blank = { "", "", "", ADI_LEVEL_NORMAL };
  const AdiEntry *entry = position == NEW_WORD ? &blank : adi_word_list_get (self->words, position);

  self->position = position;
  gtk_editable_set_text (self->word_entry, entry->word);
  gtk_editable_set_text (self->clue_entry, entry->clue);
  gtk_editable_set_text (self->picture_entry, entry->picture);
  self->lent_picture = adi_known_words_get_picture (self->language, entry->word, entry->clue);
  adi_toggles_set_active (self->level_box, entry->level);
  gtk_button_set_label (self->apply_button, position == NEW_WORD ? _ ("Add it") : _ ("Change it"));
  gtk_widget_set_visible (self->remove_button, position != NEW_WORD);
  adi_label_take_text (self->refusal_label, NULL);
  gtk_widget_set_visible (self->form, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->word_entry));
  update (self);
}

static void
hide_form (AdiWordEditor *self)
{
  if (gtk_widget_get_visible (self->form))
    gtk_widget_grab_focus (self->add_button);
  gtk_widget_set_visible (self->form, FALSE);
  update (self);
}

static AdiEntry
read_form (AdiWordEditor *self)
{
  return (AdiEntry){ gtk_editable_get_text (self->word_entry),
                     gtk_editable_get_text (self->clue_entry),
                     gtk_editable_get_text (self->picture_entry),
                     adi_toggles_get_active (self->level_box) };
}

static gboolean
has_typed_text (AdiWordEditor *self)
{
  AdiEntry typed = read_form (self);
  const AdiEntry *entry;

  if (!gtk_widget_get_visible (self->form))
    return FALSE;
  if (self->position == NEW_WORD)
    return *typed.word != '\0' || *typed.clue != '\0';
  entry = adi_word_list_get (self->words, self->position);
  return !g_str_equal (typed.word, entry->word) || !g_str_equal (typed.clue, entry->clue) ||
         !g_str_equal (typed.picture, entry->picture) || typed.level != entry->level;
}

/* A list that was written by hand may have any text as a picture. */
static gboolean
is_same_picture (AdiWordEditor *self, const char *picture)
{
  return g_str_equal (picture, self->position == NEW_WORD
                                   ? self->lent_picture
                                   : adi_word_list_get (self->words, self->position)->picture);
}

static gboolean
apply_form (AdiWordEditor *self)
{
  AdiEntry entry = read_form (self);
  guint size = adi_word_list_get_size (self->words);
  g_autoptr (GError) error = NULL;
  g_autofree char *picture = g_strstrip (g_strdup (entry.picture));
  AdiWordList *words = NULL;

  entry.picture = picture;
  if (*adi_cell_skip_emoji (picture) == '\0' || is_same_picture (self, picture))
    words = adi_word_list_copy_with (self->words, self->position, &entry, &error);
  if (words == NULL) {
    adi_label_tell (
        self->refusal_label,
        error != NULL
            ? adi_text_entry_refusal (error->code)
            : g_strdup (_ ("The picture must be an emoji. Pick one with the little face.")),
        TRUE);
    return FALSE;
  }
  push_words (self, words);
  if (self->position == NEW_WORD) {
    adi_long_list_splice (self->rows, size, 0, 1);
    adi_long_list_scroll_to (self->rows, size);
    show_form (self, NEW_WORD);
  } else {
    adi_long_list_splice (self->rows, self->position, 1, 1);
    hide_form (self);
  }
  return TRUE;
}

static void
lend_picture (AdiWordEditor *self)
{
  g_autofree char *word = g_strstrip (g_strdup (gtk_editable_get_text (self->word_entry)));
  const char *clue = gtk_editable_get_text (self->clue_entry);

  if (g_strcmp0 (gtk_editable_get_text (self->picture_entry), self->lent_picture) != 0)
    return;
  self->lent_picture = adi_known_words_get_picture (self->language, word, clue);
  gtk_editable_set_text (self->picture_entry, self->lent_picture);
}

/* Several lines pasted into the field are a list, not a word. */
static void
on_word_inserted (GtkEditable *field, const char *text, int length, int *position, gpointer data)
{
  g_autofree char *lines = length < 0 ? g_strdup (text) : g_strndup (text, length);

  if (strpbrk (g_strstrip (lines), "\r\n") != NULL) {
    g_signal_stop_emission_by_name (field, "insert-text");
    gtk_widget_activate_action (GTK_WIDGET (field), "lists.add-text", "s", lines);
  }
}

static void
on_remove (AdiWordEditor *self)
{
  push_words (self, adi_word_list_copy_with (self->words, self->position, NULL, NULL));
  adi_long_list_splice (self->rows, self->position, 1, 0);
  hide_form (self);
}

static void
on_row_activated (AdiWordEditor *self, guint position)
{
  if (adi_word_editor_commit (self))
    show_form (self, position);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiWordEditor *self = ADI_WORD_EDITOR (widget);

  adi_word_list_unref (self->words);
  self->words = g_queue_pop_head (&self->earlier);
  adi_long_list_reset (self->rows, adi_word_list_get_size (self->words));
  gtk_widget_grab_focus (self->add_button);
  hide_form (self);
  g_signal_emit_by_name (self, "changed");
}

static void
forget_words (AdiWordEditor *self)
{
  g_queue_clear_full (&self->earlier, (GDestroyNotify) adi_word_list_unref);
  g_clear_pointer (&self->words, adi_word_list_unref);
}

static void
adi_word_editor_finalize (GObject *object)
{
  forget_words (ADI_WORD_EDITOR (object));
  G_OBJECT_CLASS (adi_word_editor_parent_class)->finalize (object);
}

static void
adi_word_editor_class_init (AdiWordEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_word_editor_finalize;
  g_signal_new ("changed", ADI_TYPE_WORD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/word-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, count_label);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, hint_label);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, form);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, word_entry);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, clue_entry);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, picture_entry);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, level_box);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, refusal_label);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, apply_button);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, remove_button);
  gtk_widget_class_bind_template_child (widget_class, AdiWordEditor, view);
  gtk_widget_class_bind_template_callback (widget_class, adi_word_editor_begin_adding);
  gtk_widget_class_bind_template_callback (widget_class, apply_form);
  gtk_widget_class_bind_template_callback (widget_class, hide_form);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, lend_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "words.undo", NULL, on_undo);
}

static void
adi_word_editor_init (AdiWordEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    adi_option_add (self->level_box, adi_text_level_name (level), NULL, level == ADI_LEVEL_NORMAL,
                    NULL, NULL);
  g_signal_connect (gtk_editable_get_delegate (self->word_entry), "insert-text",
                    G_CALLBACK (on_word_inserted), NULL);
  self->rows = adi_long_list_attach (self->view, create_row, fill_row, self);
  adi_long_list_make_one_tab_stop (self->rows);
  adi_word_editor_reset (self, NULL);
}

void
adi_word_editor_reset (AdiWordEditor *self, AdiWordList *words)
{
  adi_long_list_reset (self->rows, 0);
  forget_words (self);
  self->words = words != NULL ? adi_word_list_ref (words) : adi_word_list_new ();
  self->changed = FALSE;
  adi_long_list_reset (self->rows, adi_word_list_get_size (self->words));
  hide_form (self);
  g_signal_emit_by_name (self, "changed");
}

void
adi_word_editor_set_language (AdiWordEditor *self, const char *language)
{
  self->language = language;
}

void
adi_word_editor_replace (AdiWordEditor *self, AdiWordList *words, guint position)
{
  push_words (self, adi_word_list_ref (words));
  adi_long_list_reset (self->rows, adi_word_list_get_size (words));
  adi_long_list_scroll_to (self->rows, position);
  hide_form (self);
}

AdiWordList *
adi_word_editor_get_words (AdiWordEditor *self)
{
  return self->words;
}

gboolean
adi_word_editor_is_changed (AdiWordEditor *self)
{
  return self->changed || has_typed_text (self);
}

void
adi_word_editor_begin_adding (AdiWordEditor *self)
{
  on_row_activated (self, NEW_WORD);
}

gboolean
adi_word_editor_commit (AdiWordEditor *self)
{
  return !has_typed_text (self) || apply_form (self);
}
