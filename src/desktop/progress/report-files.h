#pragma once

#include <gtk/gtk.h>

/* Exports the report, and saves and restores backups. */
#define ADI_TYPE_REPORT_FILES (adi_report_files_get_type ())
G_DECLARE_FINAL_TYPE (AdiReportFiles, adi_report_files, ADI, REPORT_FILES, GtkBox)
