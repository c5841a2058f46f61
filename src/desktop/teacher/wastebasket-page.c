#include "wastebasket-page.h"

#include "config.h"
#include "notice.h"
#include "progress-text.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_WASTEBASKET_PAGE (adi_wastebasket_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiWastebasketPage, adi_wastebasket_page, ADI, WASTEBASKET_PAGE, GtkBox)

struct _AdiWastebasketPage {
  GtkBox parent_instance;
  AdiProgress *progress;
  GPtrArray *things; /* Of AdiDeleted, one for each row. */

  GtkLabel *about;
  GtkBox *rows;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (AdiWastebasketPage, adi_wastebasket_page, GTK_TYPE_BOX)

static void
on_put_back (GtkWidget *button, AdiWastebasketPage *self)
{
  const AdiDeleted *thing = g_object_get_data (G_OBJECT (button), "thing");
  g_autoptr (GError) error = NULL;

  adi_wastebasket_put_back (self->progress, thing->kind, thing->id, &error);
  adi_notice_report (button, g_strdup_printf (_ ("“%s” is back."), thing->name), error);
}

static void
empty (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  adi_wastebasket_empty (ADI_WASTEBASKET_PAGE (page)->progress, &error);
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
  AdiWastebasketPage *self = ADI_WASTEBASKET_PAGE (page);

  adi_widget_remove_children (GTK_WIDGET (self->rows));
  g_clear_pointer (&self->things, g_ptr_array_unref);
  self->things = adi_wastebasket_list (self->progress);
  for (guint i = 0; i < self->things->len; i++) {
    AdiDeleted *thing = self->things->pdata[i];
    g_autofree char *spoken = g_strdup_printf ("%s: %s", _ ("Put back"), thing->name);
    GtkLabel *name, *detail;
    GtkWidget *button;

    gtk_box_append (self->rows, adi_template_build ("deleted-row", "name", &name, "detail", &detail,
                                                    "put_back", &button, NULL));
    gtk_label_set_text (name, thing->name);
    adi_label_take_text (detail, adi_backup_text_deleted (thing));
    adi_widget_set_spoken_name (button, spoken);
    g_object_set_data (G_OBJECT (button), "thing", thing);
    g_signal_connect (button, "clicked", G_CALLBACK (on_put_back), self);
  }
  gtk_widget_set_visible (self->nothing, self->things->len == 0);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_WASTEBASKET_PAGE (object)->things, g_ptr_array_unref);
  G_OBJECT_CLASS (adi_wastebasket_page_parent_class)->finalize (object);
}

static void
adi_wastebasket_page_class_init (AdiWastebasketPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/wastebasket-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiWastebasketPage, about);
  gtk_widget_class_bind_template_child (widget_class, AdiWastebasketPage, rows);
  gtk_widget_class_bind_template_child (widget_class, AdiWastebasketPage, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_empty);
}

static void
adi_wastebasket_page_init (AdiWastebasketPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_label_take_text (
      self->about,
      g_strdup_printf (_ ("What you delete waits here for %d days. Only the days on which "
                          "Adivina is opened count."),
                       ADI_WASTEBASKET_DAYS));
}

GtkWidget *
adi_wastebasket_page_new (AdiProgress *progress)
{
  AdiWastebasketPage *self = g_object_new (ADI_TYPE_WASTEBASKET_PAGE, NULL);

  self->progress = progress;
  adi_refresh_with_progress (GTK_WIDGET (self), progress, refresh, FALSE);
  return GTK_WIDGET (self);
}
