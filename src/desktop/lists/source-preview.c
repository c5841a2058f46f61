#include "lists/source-preview.h"

#include "config.h"
#include "import-text.h"
#include "lists/source-table.h"
#include "widgets/drop-down.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* A text view takes too long to lay out more. */
#define MAX_EDITED_BYTES 200000

struct _AdiSourcePreview {
  GtkBox parent_instance;
  GtkLabel *problem_label;
  GtkWidget *encoding_panel;
  GtkBox *encoding_box;
  GtkWidget *tools;
  GtkLabel *count_label;
  GtkButton *skipped_button;
  GtkDropDown *sheet_menu;
  GtkDropDown *separator_menu;
  GtkWidget *swap_button;
  GtkToggleButton *text_button;
  GtkLabel *doubts_label;
  GtkStack *views;
  AdiSourceTable *table;
  GtkWidget *text_view;
  GtkTextBuffer *text;
  GtkWidget *hint_label;

  AdiListJob job; /* The latest result, with the choices made since. */
  gboolean is_reading;
  gboolean is_outdated; /* The reading under way started before the last choice. */
  gboolean is_wanted;   /* It is of the source on show. */
  gboolean is_filling;
  gboolean is_changed;
  guint next_skipped;
};

G_DEFINE_FINAL_TYPE (AdiSourcePreview, adi_source_preview, GTK_TYPE_BOX)

/* The two columns that "Swap" exchanges, or FALSE. */
static gboolean
find_pair (const AdiImport *import, guint *first, guint *second)
{
  const AdiRole *roles = import->layout.roles;

  *first = adi_roles_find (roles, import->is_roster ? ADI_ROLE_GIVEN_NAME : ADI_ROLE_WORD);
  *second = adi_roles_find (roles, import->is_roster ? ADI_ROLE_SURNAME : ADI_ROLE_CLUE);
  return *first < import->grid->width && *second < import->grid->width;
}

static void
show_sheets (AdiSourcePreview *self, const AdiImport *import)
{
  const GPtrArray *sheets = import->source.sheets;

  if (self->job.choices.sheet == 0) {
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

    for (guint i = 0; i < sheets->len && sheets->len > 1; i++)
      gtk_string_list_append (names, ((AdiGrid *) sheets->pdata[i])->name);
    gtk_drop_down_set_model (self->sheet_menu, G_LIST_MODEL (names));
  }
  gtk_drop_down_set_selected (self->sheet_menu, import->sheet - 1);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet_menu), sheets->len > 1);
}

static void
show_tools (AdiSourcePreview *self, const AdiImport *import)
{
  guint size = adi_import_get_size (import);
  guint n_skipped = import->skipped->len;
  const char *text = import->source.text;
  g_autofree char *skipped =
      g_strdup_printf (ngettext ("%u row skipped", "%u rows skipped", n_skipped), n_skipped);
  guint first;
  guint second;

  adi_label_take_text (self->count_label,
                       import->is_roster
                           ? g_strdup_printf (ngettext ("%u pupil", "%u pupils", size), size)
                           : adi_text_word_count (size));
  gtk_button_set_label (self->skipped_button, skipped);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped_button), n_skipped > 0);
  show_sheets (self, import);
  gtk_drop_down_set_selected (self->separator_menu, import->source.separator);
  gtk_widget_set_visible (GTK_WIDGET (self->separator_menu), text != NULL);
  gtk_widget_set_visible (self->swap_button, find_pair (import, &first, &second));
  gtk_widget_set_visible (GTK_WIDGET (self->text_button),
                          text != NULL && strlen (text) <= MAX_EDITED_BYTES);
}

/* The choice stays on show, since the accents in the table tell whether it was right. */
static void
show_encodings (AdiSourcePreview *self)
{
  const char *encoding = self->job.choices.encoding;

  gtk_widget_set_visible (self->encoding_panel,
                          encoding != NULL || adi_import_error_is_encoding (self->job.error));
  ADI_FOR_EACH_CHILD (button, self->encoding_box)
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (button),
        g_strcmp0 (gtk_button_get_label (GTK_BUTTON (button)), encoding) == 0);
}

static void
show_view (AdiSourcePreview *self, gboolean as_text)
{
  gtk_toggle_button_set_active (self->text_button, as_text);
  gtk_stack_set_visible_child (self->views, as_text ? gtk_widget_get_parent (self->text_view)
                                                    : GTK_WIDGET (self->table));
  gtk_widget_set_visible (self->hint_label, !as_text && self->job.import != NULL);
  if (as_text)
    gtk_widget_grab_focus (self->text_view);
}

static char *
find_problem (const AdiListJob *job)
{
  if (job->error != NULL)
    return adi_text_list_error (job->error);
  return job->import != NULL && adi_import_get_size (job->import) == 0
             ? g_strdup (adi_text_nothing_usable (job->import))
             : NULL;
}

static void
show (AdiSourcePreview *self)
{
  AdiImport *import = self->job.import;
  g_autofree char *spoken = NULL;

  self->is_filling = TRUE;
  gtk_text_buffer_set_modified (self->text, FALSE);
  adi_label_take_text (self->problem_label, find_problem (&self->job));
  adi_label_take_text (self->doubts_label, import != NULL ? adi_text_doubts (import) : NULL);
  show_encodings (self);
  gtk_widget_set_visible (self->tools, import != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->views),
                          import != NULL || !gtk_widget_get_visible (self->encoding_panel));
  if (import != NULL)
    show_tools (self, import);
  adi_source_table_show (self->table, import);
  /* Text that was refused stays, to be put right. */
  show_view (self, import == NULL && !gtk_widget_get_visible (self->encoding_panel));
  self->is_filling = FALSE;

  if (import == NULL && self->job.error == NULL)
    return;
  spoken = g_strjoin (
      ". ", import != NULL ? gtk_label_get_text (self->count_label) : "",
      import != NULL && import->skipped->len > 0 ? gtk_button_get_label (self->skipped_button) : "",
      gtk_label_get_text (self->problem_label), gtk_label_get_text (self->doubts_label), NULL);
  adi_announce (GTK_WIDGET (self), spoken);
}

static void
on_read (gpointer owner, const AdiListJob *job)
{
  AdiSourcePreview *self = owner;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->is_outdated && self->is_wanted) {
    self->is_outdated = FALSE;
    adi_list_job_start (&self->job, adi_list_job_import, on_read, self);
    return;
  }
  self->is_reading = FALSE;
  if (!self->is_wanted)
    return;
  adi_list_job_copy (job, &self->job);
  show (self);
  g_signal_emit_by_name (self, "changed");
}

static void
read_again (AdiSourcePreview *self)
{
  self->is_changed = self->is_wanted = TRUE;
  self->is_outdated = self->is_reading;
  if (!self->is_reading)
    adi_list_job_start (&self->job, adi_list_job_import, on_read, self);
  self->is_reading = TRUE;
}

static void
read_text (AdiSourcePreview *self, const char *text)
{
  g_clear_pointer (&self->job.contents, g_bytes_unref);
  self->job.contents = adi_list_job_wrap_text (text);
  self->job.choices.encoding = NULL;
  self->job.choices.sheet = 0;
  adi_choices_clear (&self->job.choices);
  gtk_text_buffer_set_modified (self->text, FALSE);
  read_again (self);
}

static void
take_text (AdiSourcePreview *self)
{
  g_autofree char *text = NULL;

  if (!gtk_text_buffer_get_modified (self->text))
    return;
  g_object_get (self->text, "text", &text, NULL);
  read_text (self, text);
}

static void
set_text (AdiSourcePreview *self, const char *text)
{
  self->is_filling = TRUE;
  gtk_text_buffer_set_text (self->text, text, -1);
  gtk_text_buffer_set_modified (self->text, FALSE);
  self->is_filling = FALSE;
}

static void
on_text_toggled (AdiSourcePreview *self)
{
  gboolean as_text = gtk_toggle_button_get_active (self->text_button);

  if (self->is_filling)
    return;
  if (as_text)
    set_text (self, self->job.import->source.text);
  else
    take_text (self);
  show_view (self, as_text);
}

/* A list that is pasted onto the empty page, or is too long to edit, goes straight to the table. */
static void
on_insert (AdiSourcePreview *self, GtkTextIter *place, const char *text, int length)
{
  int present = gtk_text_buffer_get_char_count (self->text);
  g_autofree char *pasted = g_strndup (text, length);
  g_autofree char *before = NULL;
  g_autofree char *whole = NULL;

  if (self->is_filling ||
      (length <= MAX_EDITED_BYTES && (present > 0 || length < 2 || strchr (pasted, '\n') == NULL)))
    return;
  g_object_get (self->text, "text", &before, NULL);
  whole = g_strconcat (before, present > 0 ? "\n" : "", pasted, NULL);
  if (length > MAX_EDITED_BYTES)
    g_signal_stop_emission_by_name (self->text, "insert-text");
  read_text (self, whole);
}

static void
on_reading_chosen (AdiSourcePreview *self, GParamSpec *pspec, GtkDropDown *menu)
{
  if (self->is_filling)
    return;
  take_text (self);
  adi_choices_clear (&self->job.choices);
  if (menu == self->sheet_menu)
    self->job.choices.sheet = gtk_drop_down_get_selected (menu) + 1;
  self->job.choices.separator =
      menu == self->sheet_menu ? ADI_SEPARATOR_AUTO : gtk_drop_down_get_selected (menu);
  read_again (self);
}

static void
on_encoding_clicked (AdiSourcePreview *self, GtkWidget *button)
{
  self->job.choices.encoding = adi_encodings[adi_widget_get_position (button)].label;
  adi_choices_clear (&self->job.choices);
  read_again (self);
}

static void
set_role (AdiSourcePreview *self, guint column, AdiRole role)
{
  AdiChoices *choices = &self->job.choices;

  take_text (self);
  adi_choices_set_role (
      choices, choices->has_roles ? choices->roles : self->job.import->layout.roles, column, role);
  read_again (self);
}

static void
on_swap (AdiSourcePreview *self)
{
  guint first;
  guint second;

  if (find_pair (self->job.import, &first, &second))
    set_role (self, second, self->job.import->layout.roles[first]);
}

static void
choose_role (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint column;
  guint role;

  g_variant_get (parameter, "(uu)", &column, &role);
  set_role (ADI_SOURCE_PREVIEW (widget), column, role);
}

static void
choose_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiSourcePreview *self = ADI_SOURCE_PREVIEW (widget);
  g_auto (GStrv) cells = NULL;
  gboolean keep = TRUE;
  guint index;

  if (g_str_equal (action, "preview.keep"))
    g_variant_get (parameter, "(ub)", &index, &keep);
  else
    g_variant_get (parameter, "(u^as)", &index, &cells);
  adi_choices_set_row (&self->job.choices, index, keep, cells);
  read_again (self);
}

static void
on_next_skipped (AdiSourcePreview *self)
{
  const GArray *skipped = self->job.import->skipped;

  adi_source_table_scroll_to (
      self->table,
      g_array_index (skipped, AdiSkippedRow, self->next_skipped++ % skipped->len).index);
}

static void
adi_source_preview_finalize (GObject *object)
{
  adi_list_job_clear (&ADI_SOURCE_PREVIEW (object)->job);
  G_OBJECT_CLASS (adi_source_preview_parent_class)->finalize (object);
}

static void
adi_source_preview_class_init (AdiSourcePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_source_preview_finalize;
  g_signal_new ("changed", ADI_TYPE_SOURCE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_type_ensure (ADI_TYPE_SOURCE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/source-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, problem_label);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, encoding_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, encoding_box);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, tools);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, count_label);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, skipped_button);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, sheet_menu);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, separator_menu);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, swap_button);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, text_button);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, doubts_label);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, views);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, table);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, text_view);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, text);
  gtk_widget_class_bind_template_child (widget_class, AdiSourcePreview, hint_label);
  gtk_widget_class_bind_template_callback (widget_class, on_insert);
  gtk_widget_class_bind_template_callback (widget_class, on_next_skipped);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, on_text_toggled);
  gtk_widget_class_install_action (widget_class, "preview.role", "(uu)", choose_role);
  gtk_widget_class_install_action (widget_class, "preview.keep", "(ub)", choose_row);
  gtk_widget_class_install_action (widget_class, "preview.mend", "(uas)", choose_row);
}

static void
adi_source_preview_init (AdiSourcePreview *self)
{
  g_autoptr (GtkStringList) separators = gtk_string_list_new (NULL);

  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (AdiSeparator i = 0; i < ADI_N_SEPARATORS; i++)
    gtk_string_list_append (separators, adi_text_separator (i));
  gtk_drop_down_set_model (self->separator_menu, G_LIST_MODEL (separators));
  adi_drop_down_ellipsize (self->separator_menu);
  adi_drop_down_ellipsize (self->sheet_menu);
  for (guint i = 0; i < ADI_N_ENCODINGS; i++) {
    GtkWidget *button = gtk_toggle_button_new_with_label (adi_encodings[i].label);

    gtk_widget_add_css_class (button, "option");
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_encoding_clicked), self);
    gtk_box_append (self->encoding_box, button);
  }
}

void
adi_source_preview_open (AdiSourcePreview *self, const AdiListJob *job)
{
  adi_list_job_copy (job, &self->job);
  self->is_changed = self->is_wanted = FALSE;
  self->next_skipped = 0;
  set_text (self, "");
  adi_source_table_show (self->table, NULL);
  show (self);
  if (gtk_widget_get_visible (self->encoding_panel))
    gtk_widget_child_focus (self->encoding_panel, GTK_DIR_TAB_FORWARD);
}

const AdiListJob *
adi_source_preview_get (AdiSourcePreview *self)
{
  return &self->job;
}

void
adi_source_preview_set_language (AdiSourcePreview *self, const char *language)
{
  g_free (self->job.language);
  self->job.language = g_strdup (language);
  self->job.keeps_language = TRUE;
  take_text (self);
  read_again (self);
}

gboolean
adi_source_preview_settle (AdiSourcePreview *self)
{
  adi_source_table_commit (self->table);
  take_text (self);
  return !self->is_reading || !self->is_wanted;
}

gboolean
adi_source_preview_is_changed (AdiSourcePreview *self)
{
  return self->is_changed || gtk_text_buffer_get_modified (self->text);
}

void
adi_source_preview_choose_file (GtkWidget *owner, const char *title, AdiFileChosenFunc chosen)
{
  static const char *const suffixes[] = { "txt", "csv",  "tsv", "md",    "xlsx",
                                          "ods", "docx", "odt", "kvtml", NULL };

  adi_file_chooser_open (owner, title, _ ("Lists"), suffixes, chosen);
}
