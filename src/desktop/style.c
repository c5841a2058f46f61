#include "style.h"

#include "config.h"

#include <adwaita.h>

#define SHEETS RESOURCE_PREFIX "/css/"

static GtkCssProvider *
add_provider (guint priority)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider), priority);
  return provider;
}

static void
load_palette (AdwStyleManager *manager, GParamSpec *changed, GtkCssProvider *provider)
{
  g_autofree char *path = g_strconcat (
      SHEETS "palettes/", adw_style_manager_get_dark (manager) ? "dark" : "light",
      adw_style_manager_get_high_contrast (manager) ? "-high-contrast" : "", ".css", NULL);

  gtk_css_provider_load_from_resource (provider, path);
}

void
adi_style_load (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *palette = add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  load_palette (manager, NULL, palette);
  g_signal_connect (manager, "notify::dark", G_CALLBACK (load_palette), palette);
  g_signal_connect (manager, "notify::high-contrast", G_CALLBACK (load_palette), palette);
  gtk_css_provider_load_from_resource (add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION),
                                       SHEETS "style.css");
  /* The sheets of single screens refine the shared one, however specific its selectors are. */
  gtk_css_provider_load_from_resource (add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1),
                                       SHEETS "screens.css");
}
