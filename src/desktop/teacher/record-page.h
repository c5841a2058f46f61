#pragma once

#include <gtk/gtk.h>

/* One pupil: what they wrote, what they have mastered, and how it changed by week. It activates
 * "teacher.back" when the pupil is gone. */
#define ADI_TYPE_RECORD_PAGE (adi_record_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiRecordPage, adi_record_page, ADI, RECORD_PAGE, GtkBox)

GtkWidget *adi_record_page_new (gint64 pupil);
