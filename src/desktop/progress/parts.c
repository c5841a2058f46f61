#include "parts.h"

#include "config.h"
#include "widgets/children.h"

GtkBuilder *
adi_parts_build (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/ui/", name, ".ui", NULL);

  return gtk_builder_new_from_resource (path);
}

gpointer
adi_parts_get (GtkBuilder *parts, const char *id)
{
  return gtk_builder_get_object (parts, id);
}

void
adi_parts_set_text (GtkBuilder *parts, const char *id, const char *text)
{
  adi_parts_take_text (parts, id, g_strdup (text));
}

void
adi_parts_take_text (GtkBuilder *parts, const char *id, char *text)
{
  adi_label_take_text (adi_parts_get (parts, id), text);
}
