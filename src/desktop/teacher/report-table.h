#pragma once

#include <gtk/gtk.h>

/* The class by game, with those who need help first. A click on a row edits that player. */
#define ADI_TYPE_REPORT_TABLE (adi_report_table_get_type ())
G_DECLARE_FINAL_TYPE (AdiReportTable, adi_report_table, ADI, REPORT_TABLE, GtkBox)
