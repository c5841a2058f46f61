#include "group-pages.h"

#include "desk.h"
#include "lock.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

static void
on_wastebasket (GtkWidget *tile, AdiProgress *progress)
{
  adi_desk_push (tile, _ ("Wastebasket"), adi_wastebasket_page_new (progress));
}

GtkWidget *
adi_settings_page_new (AdiServices *services)
{
  GtkWidget *wastebasket, *pin;
  GtkBox *backups;
  GtkWidget *page = adi_template_build ("desk-settings", "backups", &backups, "wastebasket",
                                        &wastebasket, "pin", &pin, NULL);

  gtk_box_append (backups, adi_backup_page_new (services->progress));
  g_signal_connect (wastebasket, "clicked", G_CALLBACK (on_wastebasket), services->progress);
  g_signal_connect (pin, "clicked", G_CALLBACK (adi_pin_form_present), NULL);
  return page;
}
