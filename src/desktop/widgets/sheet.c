#include "sheet.h"

#include "config.h"

#include <gtk/gtk.h>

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
