#include "lists/long-list.h"

/* A view builds about 200 rows at once, which would stall the window, so they arrive in batches. */
#define BATCH_ROWS 15
#define BUILT_ROWS 220

struct _AdiLongList {
  GObject parent_instance;
  GtkWidget *view;
  guint size;
  guint shown;
  guint batch_source;
  AdiRowCreateFunc create;
  AdiRowFillFunc fill;
  gpointer data;
  GPtrArray *bound; /* Of GtkListItem. */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ADI_LONG_LIST (model)->shown;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
init_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AdiLongList, adi_long_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_model))

static void
adi_long_list_finalize (GObject *object)
{
  g_clear_handle_id (&ADI_LONG_LIST (object)->batch_source, g_source_remove);
  g_ptr_array_unref (ADI_LONG_LIST (object)->bound);
  G_OBJECT_CLASS (adi_long_list_parent_class)->finalize (object);
}

static void
adi_long_list_class_init (AdiLongListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = adi_long_list_finalize;
}

static void
adi_long_list_init (AdiLongList *self)
{
  self->bound = g_ptr_array_new ();
}

static void
on_setup (AdiLongList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, self->create ());
}

static void
on_bind (AdiLongList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  self->fill (gtk_list_item_get_child (item), gtk_list_item_get_position (item), self->data);
}

static void
on_unbind (AdiLongList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

/* Left alone, Tab would stop at every row. From a field inside a row, it moves as usual. */
static gboolean
leave_view (GtkWidget *view, GVariant *arguments, gpointer direction)
{
  if (GTK_IS_TEXT (gtk_root_get_focus (gtk_widget_get_root (view))))
    return FALSE;
  gtk_widget_set_can_focus (view, FALSE);
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (view)), GPOINTER_TO_INT (direction));
  gtk_widget_set_can_focus (view, TRUE);
  return TRUE;
}

static GtkShortcut *
new_tab_shortcut (GdkModifierType modifiers, GtkDirectionType direction)
{
  return gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, modifiers),
                           gtk_callback_action_new (leave_view, GINT_TO_POINTER (direction), NULL));
}

AdiLongList *
adi_long_list_attach (GtkWidget *view, AdiRowCreateFunc create, AdiRowFillFunc fill, gpointer data)
{
  AdiLongList *self = g_object_new (ADI_TYPE_LONG_LIST, NULL);
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (self));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->view = view;
  self->create = create;
  self->fill = fill;
  self->data = data;
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_object_set (view, "factory", factory, "model", selection, NULL);
  return self;
}

void
adi_long_list_make_one_tab_stop (AdiLongList *self)
{
  GtkShortcutController *tabs = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (tabs, new_tab_shortcut (0, GTK_DIR_TAB_FORWARD));
  gtk_shortcut_controller_add_shortcut (tabs,
                                        new_tab_shortcut (GDK_SHIFT_MASK, GTK_DIR_TAB_BACKWARD));
  gtk_widget_add_controller (self->view, GTK_EVENT_CONTROLLER (tabs));
}

static void
change_rows (AdiLongList *self, guint position, guint removed, guint added)
{
  self->shown = self->shown - removed + added;
  g_list_model_items_changed (G_LIST_MODEL (self), position, removed, added);
}

static void
show_at_least (AdiLongList *self, guint count)
{
  if (MIN (count, self->size) > self->shown)
    change_rows (self, self->shown, 0, MIN (count, self->size) - self->shown);
}

static gboolean
show_batch (gpointer data)
{
  AdiLongList *self = data;

  show_at_least (self, self->shown < BUILT_ROWS ? self->shown + BATCH_ROWS : self->size);
  if (self->shown < self->size)
    return G_SOURCE_CONTINUE;
  self->batch_source = 0;
  return G_SOURCE_REMOVE;
}

void
adi_long_list_splice (AdiLongList *self, guint position, guint removed, guint added)
{
  self->size = self->size - removed + added;
  if (position + removed <= self->shown)
    change_rows (self, position, removed, added);
}

void
adi_long_list_reset (AdiLongList *self, guint size)
{
  self->size = size;
  change_rows (self, 0, self->shown, MIN (size, BATCH_ROWS));
  if (self->shown < size && self->batch_source == 0)
    self->batch_source = g_idle_add (show_batch, self);
}

void
adi_long_list_visit (AdiLongList *self, AdiRowFillFunc visit, gpointer data)
{
  for (guint i = 0; i < self->bound->len; i++)
    visit (gtk_list_item_get_child (self->bound->pdata[i]),
           gtk_list_item_get_position (self->bound->pdata[i]), data);
}

void
adi_long_list_scroll_to (AdiLongList *self, guint position)
{
  show_at_least (self, position + 1);
  if (position < self->shown)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}
