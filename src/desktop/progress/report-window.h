#pragma once

#include "services.h"

/* The teacher's view of the class: results and players, the words most missed, and files. */
#define ADI_TYPE_REPORT_WINDOW (adi_report_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiReportWindow, adi_report_window, ADI, REPORT_WINDOW, AdwApplicationWindow)

GtkWindow *adi_report_window_new (AdiServices *services);
