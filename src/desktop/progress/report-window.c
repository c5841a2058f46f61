#include "report-window.h"

#include "config.h"
#include "missed-words.h"
#include "report-files.h"
#include "report-table.h"

struct _AdiReportWindow {
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiReportWindow, adi_report_window, ADW_TYPE_APPLICATION_WINDOW)

static void
adi_report_window_class_init (AdiReportWindowClass *klass)
{
  g_type_ensure (ADI_TYPE_MISSED_WORDS);
  g_type_ensure (ADI_TYPE_REPORT_FILES);
  g_type_ensure (ADI_TYPE_REPORT_TABLE);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               RESOURCE_PREFIX "/ui/report-window.ui");
}

static void
adi_report_window_init (AdiReportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
adi_report_window_new (AdiServices *services)
{
  return g_object_new (ADI_TYPE_REPORT_WINDOW, "application",
                       adi_services_get_application (services), NULL);
}
