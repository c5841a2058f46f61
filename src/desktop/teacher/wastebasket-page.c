#include "group-pages.h"

#include "notice.h"
#include "progress-text.h"
#include "services.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiProgress *progress;
  GtkWidget *rows;
  GtkWidget *nothing;
} Basket;

static void
on_put_back (GtkWidget *button, const AdiDeleted *thing)
{
  g_autoptr (GError) error = NULL;

  adi_wastebasket_put_back (adi_widget_get_services (button)->progress, thing->kind, thing->id,
                            &error);
  adi_notice_report (button, g_strdup_printf (_ ("“%s” is back."), thing->name), error);
}

static void
empty (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  adi_wastebasket_empty (adi_widget_get_services (page)->progress, &error);
  adi_notice_report (page, g_strdup (_ ("The wastebasket was emptied.")), error);
}

static void
on_empty (GtkWidget *page)
{
  adi_modal_confirm (page, _ ("Empty the wastebasket?"),
                     _ ("All that is in it is erased for good, from the automatic copies too. "
                        "Backups that you saved yourself do not change."),
                     C_ ("verb", "Empty"), empty);
}

static void
refresh (GtkWidget *page)
{
  Basket *self = g_object_get_data (G_OBJECT (page), "basket");
  GPtrArray *things = adi_wastebasket_list (self->progress);

  adi_widget_remove_children (self->rows);
  g_object_set_data_full (G_OBJECT (page), "things", things, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < things->len; i++) {
    AdiDeleted *thing = things->pdata[i];
    g_autofree char *spoken = g_strdup_printf ("%s: %s", _ ("Put back"), thing->name);
    GtkLabel *name, *detail;
    GtkWidget *button;

    gtk_box_append (GTK_BOX (self->rows),
                    adi_template_build ("deleted-row", "name", &name, "detail", &detail, "put_back",
                                        &button, NULL));
    gtk_label_set_text (name, thing->name);
    adi_label_take_text (detail, adi_backup_text_deleted (thing));
    adi_widget_set_spoken_name (button, spoken);
    g_signal_connect (button, "clicked", G_CALLBACK (on_put_back), thing);
  }
  gtk_widget_set_visible (self->nothing, things->len == 0);
}

GtkWidget *
adi_wastebasket_page_new (AdiProgress *progress)
{
  Basket *self = g_new (Basket, 1);
  GtkLabel *about;
  GtkWidget *button;
  GtkWidget *page = adi_template_build ("wastebasket-page", "about", &about, "rows", &self->rows,
                                        "nothing", &self->nothing, "empty", &button, NULL);

  self->progress = progress;
  g_object_set_data_full (G_OBJECT (page), "basket", self, g_free);
  adi_label_take_text (
      about, g_strdup_printf (_ ("What you delete waits here for %d days. Only the days on which "
                                 "Adivina is opened count."),
                              ADI_WASTEBASKET_DAYS));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_empty), page);
  adi_refresh_with_progress (page, progress, refresh, FALSE);
  return page;
}
