#include "lists/source-table.h"

#include "cell.h"
#include "config.h"
#include "import-text.h"
#include "lists/long-list.h"
#include "widgets/drop-down.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Further columns are shown only if they have a role. */
#define MAX_IGNORED_COLUMNS 12
#define MAX_SHOWN_CHARS 200
#define NO_ROW G_MAXUINT

/* One row of a source: whether it is kept, its cells, and why it is left out. It asks for changes
 * through the actions `preview.keep` (index, keep) and `preview.mend` (index, cells). */
#define ADI_TYPE_SOURCE_ROW (adi_source_row_get_type ())
G_DECLARE_FINAL_TYPE (AdiSourceRow, adi_source_row, ADI, SOURCE_ROW, GtkBox)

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

static GtkWidget *
new_cell (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 1, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       NULL);
}

static void
show_cells (AdiSourceRow *self)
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
  while ((label = adi_widget_get_child (GTK_WIDGET (self->cells), self->columns->len)) != NULL)
    gtk_box_remove (self->cells, label);
  adi_widget_set_spoken_name (GTK_WIDGET (self->keep), spoken->str);
  gtk_check_button_set_active (self->keep, is_kept (self));
  adi_label_take_text (self->note, adi_text_row_note (self->import, self->index));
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
  show_cells (self);
}

/* Takes what was typed into the fields, if anything was. */
static void
commit_mending (AdiSourceRow *self)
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
  gtk_widget_class_bind_template_callback (widget_class, commit_mending);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
adi_source_row_init (AdiSourceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Turns the cells into fields. */
static void
begin_mending (AdiSourceRow *self)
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
    g_signal_connect_swapped (entry, "activate", G_CALLBACK (commit_mending), self);
    gtk_box_append (self->cells, entry);
    if (role == ADI_ROLE_WORD || (first == NULL && role != ADI_ROLE_IGNORE))
      first = entry;
  }
  gtk_widget_set_visible (self->mend_buttons, TRUE);
  if (first != NULL)
    gtk_widget_grab_focus (first);
}

struct _AdiSourceTable {
  GtkBox parent_instance;
  GtkBox *roles;
  GtkWidget *view;

  AdiLongList *rows;
  AdiImport *import;
  GArray *columns; /* Of guint: those on show. */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (AdiSourceTable, adi_source_table, GTK_TYPE_BOX)

/* A menu has "Ignore", and then the roles of words or those of names. */
static guint
get_role_offset (AdiSourceTable *self)
{
  return self->import->is_roster ? ADI_ROLE_GIVEN_NAME - 1 : 0;
}

static void
on_role_chosen (GtkDropDown *menu, GParamSpec *pspec, AdiSourceTable *self)
{
  guint selected = gtk_drop_down_get_selected (menu);
  guint place = adi_widget_get_position (GTK_WIDGET (menu));

  if (self->is_filling)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "preview.role", "(uu)",
                              g_array_index (self->columns, guint, place),
                              selected > 0 ? selected + get_role_offset (self) : ADI_ROLE_IGNORE);
}

static GtkWidget *
new_role_menu (AdiSourceTable *self, guint place)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  guint end = self->import->is_roster ? ADI_N_ROLES : ADI_ROLE_GIVEN_NAME;
  g_autofree char *name = g_strdup_printf (_ ("What column %u holds"), place + 1);
  GtkWidget *menu;

  gtk_string_list_append (names, adi_text_role (ADI_ROLE_IGNORE));
  for (guint role = get_role_offset (self) + 1; role < end; role++)
    gtk_string_list_append (names, adi_text_role (role));
  menu = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  adi_drop_down_ellipsize (GTK_DROP_DOWN (menu));
  adi_widget_set_spoken_name (menu, name);
  gtk_widget_set_hexpand (menu, TRUE);
  g_signal_connect (menu, "notify::selected", G_CALLBACK (on_role_chosen), self);
  return menu;
}

static GArray *
choose_columns (const AdiImport *import)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_ignored = 0;

  for (guint i = 0; import != NULL && i < ADI_MAX_COLUMNS; i++) {
    gboolean is_shown = import->layout.roles[i] != ADI_ROLE_IGNORE;

    for (guint row = 0; !is_shown && n_ignored < MAX_IGNORED_COLUMNS && i < import->grid->width &&
                        row < adi_grid_get_size (import->grid);
         row++) {
      is_shown = *adi_grid_get (import->grid, row, i) != '\0';
      n_ignored += is_shown;
    }
    if (is_shown)
      g_array_append_val (columns, i);
  }
  return columns;
}

static void
show_roles (AdiSourceTable *self, guint n_before)
{
  GtkWidget *menu;

  self->is_filling = TRUE;
  if (n_before != self->columns->len)
    adi_widget_remove_children (GTK_WIDGET (self->roles));
  menu = gtk_widget_get_first_child (GTK_WIDGET (self->roles));
  for (guint i = 0; self->import != NULL && i < self->columns->len;
       i++, menu = gtk_widget_get_next_sibling (menu)) {
    AdiRole role = self->import->layout.roles[g_array_index (self->columns, guint, i)];

    if (menu == NULL)
      gtk_box_append (self->roles, menu = new_role_menu (self, i));
    gtk_drop_down_set_selected (GTK_DROP_DOWN (menu),
                                role != ADI_ROLE_IGNORE ? role - get_role_offset (self) : 0);
    adi_widget_set_css_class (menu, "unread", role == ADI_ROLE_IGNORE);
  }
  self->is_filling = FALSE;
}

static GtkWidget *
create_row (void)
{
  return g_object_new (ADI_TYPE_SOURCE_ROW, NULL);
}

static void
fill_row (GtkWidget *widget, guint position, gpointer data)
{
  AdiSourceTable *self = data;
  AdiSourceRow *row = ADI_SOURCE_ROW (widget);
  /* What is being typed outlasts a change to another row. */
  gboolean goes_on =
      row->is_mending && position == row->index && self->columns->len == row->columns->len;

  forget (row);
  row->import = adi_import_ref (self->import);
  row->columns = g_array_ref (self->columns);
  row->index = position;
  if (!goes_on)
    show_cells (row);
}

static void
mend_row (GtkWidget *row, guint position, gpointer wanted)
{
  if (position == GPOINTER_TO_UINT (wanted))
    begin_mending (ADI_SOURCE_ROW (row));
  else
    commit_mending (ADI_SOURCE_ROW (row));
}

static void
on_row_activated (AdiSourceTable *self, guint position)
{
  adi_long_list_visit (self->rows, mend_row, GUINT_TO_POINTER (position));
}

static void
adi_source_table_finalize (GObject *object)
{
  AdiSourceTable *self = ADI_SOURCE_TABLE (object);

  g_clear_pointer (&self->import, adi_import_unref);
  g_array_unref (self->columns);
  G_OBJECT_CLASS (adi_source_table_parent_class)->finalize (object);
}

static void
adi_source_table_class_init (AdiSourceTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_source_table_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/source-table.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSourceTable, roles);
  gtk_widget_class_bind_template_child (widget_class, AdiSourceTable, view);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
adi_source_table_init (AdiSourceTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->columns = choose_columns (NULL);
  self->rows = adi_long_list_attach (self->view, create_row, fill_row, self);
  adi_long_list_make_one_tab_stop (self->rows);
}

void
adi_source_table_show (AdiSourceTable *self, AdiImport *import)
{
  g_autoptr (AdiImport) before = self->import;
  g_autoptr (GArray) columns_before = self->columns;
  guint size = import != NULL ? adi_grid_get_size (import->grid) : 0;
  gboolean is_as_long = before != NULL && adi_grid_get_size (before->grid) == size;

  if (!is_as_long)
    adi_long_list_reset (self->rows, 0);
  self->import = import != NULL ? adi_import_ref (import) : NULL;
  self->columns = choose_columns (import);
  show_roles (self, columns_before->len);
  if (is_as_long)
    adi_long_list_visit (self->rows, fill_row, self);
  else
    adi_long_list_reset (self->rows, size);
}

void
adi_source_table_scroll_to (AdiSourceTable *self, guint index)
{
  adi_long_list_scroll_to (self->rows, index);
}

void
adi_source_table_commit (AdiSourceTable *self)
{
  adi_long_list_visit (self->rows, mend_row, GUINT_TO_POINTER (NO_ROW));
}
