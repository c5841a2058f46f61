#include "drop-down.h"

#include "config.h"

struct _AdiMenu {
  GArray *ids;
  GPtrArray *names;
};

AdiMenu *
adi_menu_new (void)
{
  AdiMenu *menu = g_new (AdiMenu, 1);

  menu->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  menu->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return menu;
}

static void
free_menu (gpointer data)
{
  AdiMenu *menu = data;

  g_array_unref (menu->ids);
  g_ptr_array_unref (menu->names);
  g_free (menu);
}

void
adi_menu_add (AdiMenu *menu, gint64 id, const char *name)
{
  g_array_append_val (menu->ids, id);
  g_ptr_array_add (menu->names, g_strdup (name));
}

static void
set_factory (GtkDropDown *drop_down, const char *property, const char *resource)
{
  g_autoptr (GtkListItemFactory) factory =
      gtk_builder_list_item_factory_new_from_resource (NULL, resource);

  g_object_set (drop_down, property, factory, NULL);
}

void
adi_drop_down_ellipsize (GtkDropDown *drop_down)
{
  set_factory (drop_down, "factory", RESOURCE_PREFIX "/ui/drop-down-shrinking-item.ui");
  set_factory (drop_down, "list-factory", RESOURCE_PREFIX "/ui/drop-down-whole-item.ui");
}

guint
adi_drop_down_take_menu (GtkDropDown *drop_down, AdiMenu *menu, gint64 chosen)
{
  const AdiMenu *old = g_object_get_data (G_OBJECT (drop_down), "menu");
  const char *const *names = (const char *const *) menu->names->pdata;
  gboolean same = old != NULL && g_strv_equal ((const char *const *) old->names->pdata, names);

  /* GTK's own rows are as wide as their text, which may be wider than the window. */
  if (old == NULL)
    set_factory (drop_down, "factory", RESOURCE_PREFIX "/ui/drop-down-item.ui");
  g_object_set_data_full (G_OBJECT (drop_down), "menu", menu, free_menu);
  if (!same) {
    g_autoptr (GtkStringList) list = gtk_string_list_new (names);

    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
  }
  for (guint i = 0; i < menu->ids->len; i++)
    if (g_array_index (menu->ids, gint64, i) == chosen)
      gtk_drop_down_set_selected (drop_down, i);
  return menu->ids->len;
}

gint64
adi_drop_down_get_id (GtkDropDown *drop_down)
{
  const AdiMenu *menu = g_object_get_data (G_OBJECT (drop_down), "menu");
  guint selected = gtk_drop_down_get_selected (drop_down);

  return menu != NULL && selected < menu->ids->len ? g_array_index (menu->ids, gint64, selected)
                                                   : -1;
}
