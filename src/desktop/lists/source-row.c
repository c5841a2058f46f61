#include "lists/source-row.h"

#include "cell.h"
#include "config.h"
#include "import-text.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_CHARS 200

struct _AdiSourceRow {
  GtkBox parent_instance;
  GtkCheckButton *keep;
  GtkBox *cells;
  GtkLabel *note;
  GtkWidget *mend_buttons;

  AdiImport *import;
  GArray *columns;
  guint index;
  gboolean is_mending;
};

G_DEFINE_FINAL_TYPE (AdiSourceRow, adi_source_row, GTK_TYPE_BOX)

static guint
get_column (AdiSourceRow *self, guint place)
{
  return g_array_index (self->columns, guint, place);
}

static char *
dup_cell (AdiSourceRow *self, guint column)
{
  return g_strstrip (g_strdelimit (
      g_strdup (adi_cell_unguard (adi_grid_get (self->import->grid, self->index, column))),
      "\r\n\t", ' '));
}

static gboolean
is_kept (AdiSourceRow *self)
{
  return self->import->layout.verdicts[self->index] <= ADI_VERDICT_REST_OF_CLUE;
}

static char *
describe_pupil (AdiSourceRow *self)
{
  const AdiPupilName *pupil;
  guint before = 0;

  for (guint i = 0; i < self->index; i++)
    before += self->import->layout.verdicts[i] == ADI_VERDICT_ENTRY;
  pupil = self->import->pupils->pdata[before];
  /* Translators: the short name that the class will see for a pupil. */
  return g_strdup_printf (_ ("Shown as “%s”"), pupil->shown);
}

static char *
make_note (AdiSourceRow *self)
{
  const AdiSkippedRow *skipped = adi_import_find_skipped (self->import, self->index);

  if (skipped != NULL)
    return adi_text_skipped_row (self->import, skipped);
  switch (self->import->layout.verdicts[self->index]) {
  case ADI_VERDICT_ENTRY:
    return self->import->is_roster ? describe_pupil (self) : NULL;
  case ADI_VERDICT_HEADER:
    return g_strdup (_ ("Header of the table"));
  case ADI_VERDICT_TITLE:
    return g_strdup (_ ("Title of the list"));
  case ADI_VERDICT_REST_OF_CLUE:
    return g_strdup (_ ("Joined to the clue above"));
  default:
    return NULL;
  }
}

static GtkWidget *
new_cell (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 1, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       NULL);
}

static void
fill (AdiSourceRow *self)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *label;

  if (self->is_mending)
    adi_widget_remove_children (GTK_WIDGET (self->cells));
  self->is_mending = FALSE;
  label = gtk_widget_get_first_child (GTK_WIDGET (self->cells));
  for (guint i = 0; i < self->columns->len; i++, label = gtk_widget_get_next_sibling (label)) {
    g_autofree char *text = dup_cell (self, get_column (self, i));
    AdiRole role = self->import->layout.roles[get_column (self, i)];
    gboolean is_aside = role == ADI_ROLE_CLUE || role == ADI_ROLE_LEVEL || role == ADI_ROLE_SURNAME;

    if (label == NULL)
      gtk_box_append (self->cells, label = new_cell ());
    if (g_utf8_strlen (text, -1) > MAX_SHOWN_CHARS)
      *g_utf8_offset_to_pointer (text, MAX_SHOWN_CHARS) = '\0';
    gtk_label_set_text (GTK_LABEL (label), text);
    adi_widget_set_css_class (label, "unread", role == ADI_ROLE_IGNORE || !is_kept (self));
    adi_widget_set_css_class (label, "strong",
                              role != ADI_ROLE_IGNORE && !is_aside && is_kept (self));
    if (*text != '\0')
      g_string_append_printf (spoken, "%s%s", spoken->len > 0 ? "\n" : "", text);
  }
  while (label != NULL) {
    GtkWidget *spare = label;

    label = gtk_widget_get_next_sibling (label);
    gtk_box_remove (self->cells, spare);
  }
  adi_widget_set_spoken_name (GTK_WIDGET (self->keep), spoken->str);
  gtk_check_button_set_active (self->keep, is_kept (self));
  adi_label_take_text (self->note, make_note (self));
  adi_widget_set_css_class (GTK_WIDGET (self), "skipped",
                            adi_import_find_skipped (self->import, self->index) != NULL);
  gtk_widget_set_visible (self->mend_buttons, FALSE);
}

static void
on_toggled (AdiSourceRow *self)
{
  if (gtk_check_button_get_active (self->keep) != is_kept (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "preview.keep", "(ub)", self->index,
                                !is_kept (self));
}

static void
on_cancel (AdiSourceRow *self)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
  fill (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  AdiSourceRow *self = ADI_SOURCE_ROW (widget);

  if (!self->is_mending)
    return FALSE;
  on_cancel (self);
  return TRUE;
}

static void
forget (AdiSourceRow *self)
{
  g_clear_pointer (&self->import, adi_import_unref);
  g_clear_pointer (&self->columns, g_array_unref);
}

static void
adi_source_row_finalize (GObject *object)
{
  forget (ADI_SOURCE_ROW (object));
  G_OBJECT_CLASS (adi_source_row_parent_class)->finalize (object);
}

static void
adi_source_row_class_init (AdiSourceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_source_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/source-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSourceRow, keep);
  gtk_widget_class_bind_template_child (widget_class, AdiSourceRow, cells);
  gtk_widget_class_bind_template_child (widget_class, AdiSourceRow, note);
  gtk_widget_class_bind_template_child (widget_class, AdiSourceRow, mend_buttons);
  gtk_widget_class_bind_template_callback (widget_class, adi_source_row_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
adi_source_row_init (AdiSourceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
adi_source_row_show (AdiSourceRow *self, AdiImport *import, GArray *columns, guint index)
{
  /* What is being typed outlasts a change to another row. */
  gboolean goes_on = self->is_mending && index == self->index && columns->len == self->columns->len;

  forget (self);
  self->import = adi_import_ref (import);
  self->columns = g_array_ref (columns);
  self->index = index;
  if (!goes_on)
    fill (self);
}

void
adi_source_row_begin_mending (AdiSourceRow *self)
{
  GtkWidget *first = NULL;

  if (self->is_mending)
    return;
  self->is_mending = TRUE;
  adi_widget_remove_children (GTK_WIDGET (self->cells));
  for (guint i = 0; i < self->columns->len; i++) {
    g_autofree char *text = dup_cell (self, get_column (self, i));
    AdiRole role = self->import->layout.roles[get_column (self, i)];
    GtkWidget *entry =
        g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 2, "max-width-chars", 2, NULL);

    adi_widget_set_spoken_name (entry, adi_text_role (role));
    g_signal_connect_swapped (entry, "activate", G_CALLBACK (adi_source_row_commit), self);
    gtk_box_append (self->cells, entry);
    if (role == ADI_ROLE_WORD || (first == NULL && role != ADI_ROLE_IGNORE))
      first = entry;
  }
  gtk_widget_set_visible (self->mend_buttons, TRUE);
  if (first != NULL)
    gtk_widget_grab_focus (first);
}

void
adi_source_row_commit (AdiSourceRow *self)
{
  const char *cells[ADI_MAX_COLUMNS + 1] = { NULL };
  gboolean is_changed = FALSE;
  guint place = 0;

  if (!self->is_mending)
    return;
  for (guint i = 0; i < ADI_MAX_COLUMNS; i++)
    cells[i] = adi_grid_get (self->import->grid, self->index, i);
  ADI_FOR_EACH_CHILD (entry, self->cells) {
    guint column = get_column (self, place++);
    g_autofree char *before = dup_cell (self, column);

    if (!g_str_equal (before, gtk_editable_get_text (GTK_EDITABLE (entry)))) {
      cells[column] = gtk_editable_get_text (GTK_EDITABLE (entry));
      is_changed = TRUE;
    }
  }
  if (is_changed)
    gtk_widget_activate_action (GTK_WIDGET (self), "preview.mend", "(u^as)", self->index, cells);
  on_cancel (self);
}
