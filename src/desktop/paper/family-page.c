#include "family-page.h"

#include "config.h"
#include "family-report.h"
#include "print-desk.h"
#include "widgets/first-focus.h"

struct _AdiFamilyPage {
  AdwWindow parent_instance;
  AdiPrintDesk *desk;
  AdiFamilyReport *report;
};

G_DEFINE_FINAL_TYPE (AdiFamilyPage, adi_family_page, ADW_TYPE_WINDOW)

void
adi_family_page_print (GtkWindow *parent, AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AdiFamilyReport *report = adi_family_report_new (progress, pupil, now);
  AdiFamilyPage *self;

  if (report == NULL)
    return;
  self = g_object_new (ADI_TYPE_FAMILY_PAGE, "transient-for", parent, NULL);
  self->report = report;
  adi_print_desk_show (self->desk, adi_family_report_get_name (report), adi_family_report_compose,
                       report);
  gtk_window_present (GTK_WINDOW (self));
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_FAMILY_PAGE (object)->report, adi_family_report_free);
  G_OBJECT_CLASS (adi_family_page_parent_class)->finalize (object);
}

static void
adi_family_page_class_init (AdiFamilyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (ADI_TYPE_PRINT_DESK);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/family-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiFamilyPage, desk);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
adi_family_page_init (AdiFamilyPage *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}
