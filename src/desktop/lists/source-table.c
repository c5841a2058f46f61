#include "lists/source-table.h"

#include "config.h"
#include "import-text.h"
#include "lists/long-list.h"
#include "lists/source-row.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Further columns are shown only if they have a role. */
#define MAX_IGNORED_COLUMNS 12

struct _AdiSourceTable {
  GtkBox parent_instance;
  GtkBox *roles;
  GtkListView *view;

  AdiLongList *rows;
  AdiImport *import;
  GArray *columns; /* Of guint: those on show. */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (AdiSourceTable, adi_source_table, GTK_TYPE_BOX)

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item, gpointer ellipsize)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               GPOINTER_TO_INT (ellipsize), NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkListItemFactory *
new_choice_factory (PangoEllipsizeMode ellipsize)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), GINT_TO_POINTER (ellipsize));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  return factory;
}

void
adi_drop_down_ellipsize (GtkDropDown *menu)
{
  g_autoptr (GtkListItemFactory) button = new_choice_factory (PANGO_ELLIPSIZE_END);
  g_autoptr (GtkListItemFactory) list = new_choice_factory (PANGO_ELLIPSIZE_NONE);

  gtk_drop_down_set_factory (menu, button);
  gtk_drop_down_set_list_factory (menu, list);
}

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
  guint place = 0;

  if (self->is_filling)
    return;
  for (GtkWidget *w = GTK_WIDGET (menu); (w = gtk_widget_get_prev_sibling (w)) != NULL;)
    place++;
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
fill_row (GtkWidget *row, guint position, gpointer data)
{
  AdiSourceTable *self = data;

  adi_source_row_show (ADI_SOURCE_ROW (row), self->import, self->columns, position);
}

static void
commit_row (GtkWidget *row, guint position, gpointer data)
{
  adi_source_row_commit (ADI_SOURCE_ROW (row));
}

static void
mend_row (GtkWidget *row, guint position, gpointer wanted)
{
  if (position == GPOINTER_TO_UINT (wanted))
    adi_source_row_begin_mending (ADI_SOURCE_ROW (row));
  else
    adi_source_row_commit (ADI_SOURCE_ROW (row));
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
  adi_long_list_visit (self->rows, commit_row, NULL);
}
