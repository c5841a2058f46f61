#include "drop-down.h"

#include "config.h"

struct _AdiOptions {
  GArray *ids;
  GPtrArray *names;
};

AdiOptions *
adi_options_new (void)
{
  AdiOptions *options = g_new (AdiOptions, 1);

  options->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  options->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return options;
}

static void
free_options (gpointer data)
{
  AdiOptions *options = data;

  g_array_unref (options->ids);
  g_ptr_array_unref (options->names);
  g_free (options);
}

void
adi_options_add (AdiOptions *options, gint64 id, const char *name)
{
  g_array_append_val (options->ids, id);
  g_ptr_array_add (options->names, g_strdup (name));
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
adi_drop_down_take_options (GtkDropDown *drop_down, AdiOptions *options, gint64 chosen)
{
  const AdiOptions *old = g_object_get_data (G_OBJECT (drop_down), "options");
  const char *const *names = (const char *const *) options->names->pdata;
  gboolean same = old != NULL && g_strv_equal ((const char *const *) old->names->pdata, names);

  /* GTK's own rows are as wide as their text, which may be wider than the window. */
  if (old == NULL)
    set_factory (drop_down, "factory", RESOURCE_PREFIX "/ui/drop-down-item.ui");
  g_object_set_data_full (G_OBJECT (drop_down), "options", options, free_options);
  if (!same) {
    g_autoptr (GtkStringList) list = gtk_string_list_new (names);

    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
  }
  for (guint i = 0; i < options->ids->len; i++)
    if (g_array_index (options->ids, gint64, i) == chosen)
      gtk_drop_down_set_selected (drop_down, i);
  return options->ids->len;
}

gint64
adi_drop_down_get_id (GtkDropDown *drop_down)
{
  const AdiOptions *options = g_object_get_data (G_OBJECT (drop_down), "options");
  guint selected = gtk_drop_down_get_selected (drop_down);

  return options != NULL && selected < options->ids->len
             ? g_array_index (options->ids, gint64, selected)
             : -1;
}
