#include "template.h"

#include "config.h"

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
