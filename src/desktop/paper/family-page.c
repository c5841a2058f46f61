#include "family-page.h"

#include "family-report.h"
#include "print-desk.h"

#include <glib/gi18n.h>

void
adi_family_page_print (GtkWindow *parent, AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  AdiFamilyReport *report = adi_family_report_new (progress, pupil, now);

  if (report != NULL)
    adi_print_desk_present (parent, _ ("Page for the family"), adi_family_report_get_name (report),
                            adi_family_report_compose, report,
                            (GDestroyNotify) adi_family_report_free);
}
