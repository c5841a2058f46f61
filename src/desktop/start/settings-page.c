#include "settings-page.h"

#include "config.h"
#include "game-text.h"

#include <glib/gi18n.h>

struct _AdiSettingsPage {
  AdwBin parent_instance;

  GtkLabel *about;
};

G_DEFINE_FINAL_TYPE (AdiSettingsPage, adi_settings_page, ADW_TYPE_BIN)

static void
adi_settings_page_class_init (AdiSettingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/settings-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSettingsPage, about);
}

static void
adi_settings_page_init (AdiSettingsPage *self)
{
  g_autofree char *about =
      g_strdup_printf (_ ("Adivina %s · %s\nFree software, under the GNU GPL, version 3 or later."),
                       VERSION, adi_text_authors ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->about, about);
}
