#include "widget.h"

#include "config.h"

void
adi_widget_remove_children (GtkWidget *parent)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (parent)) != NULL)
    gtk_widget_unparent (child);
}

void
adi_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
adi_widget_set_spoken_name (GtkWidget *widget, const char *name)
{
  /* A button is otherwise named after its own label. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
adi_widget_set_spoken_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

GtkSizeRequestMode
adi_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

guint
adi_widget_get_position (GtkWidget *child)
{
  guint position = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    position++;
  return position;
}

guint
adi_widget_count_children (GtkWidget *parent)
{
  GtkWidget *last = gtk_widget_get_last_child (parent);

  return last != NULL ? adi_widget_get_position (last) + 1 : 0;
}

GtkWidget *
adi_widget_get_child (GtkWidget *parent, guint position)
{
  ADI_FOR_EACH_CHILD (child, parent)
    if (position-- == 0)
      return child;
  return NULL;
}

GtkWidget *
adi_label_new (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
adi_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

GtkWidget *
adi_template_build (const char *name, ...)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/ui/", name, ".ui", NULL);
  GtkBuilder *builder = gtk_builder_new_from_resource (path);
  GObject *root = g_object_ref (gtk_builder_get_object (builder, "root"));
  va_list parts;

  va_start (parts, name);
  for (const char *id = va_arg (parts, const char *); id != NULL; id = va_arg (parts, const char *))
    *va_arg (parts, gpointer *) = gtk_builder_get_object (builder, id);
  va_end (parts);
  g_object_unref (builder);
  g_object_force_floating (root);
  return GTK_WIDGET (root);
}

void
adi_sheet_load (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/css/", name, ".css", NULL);
  GdkDisplay *display = gdk_display_get_default ();
  GtkCssProvider *provider;

  if (g_object_get_data (G_OBJECT (display), path) != NULL)
    return;
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, path);
  /* A screen's sheet refines the shared one, however specific its selectors are. */
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  g_object_set_data_full (G_OBJECT (display), path, provider, g_object_unref);
}

void
adi_widget_place (GtkWidget *child, int x, int y, int width, int height)
{
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

int
adi_widget_scale_with_text (GtkWidget *widget, int size)
{
  const int usual = 96 * 1024;
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return size * MAX (dpi, usual) / usual;
}
