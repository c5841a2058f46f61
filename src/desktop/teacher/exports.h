#pragma once

#include <gtk/gtk.h>

/* Each asks where to save this computer's group, and says in @widget's window how it went. */
void adi_export_workbook (GtkWidget *widget);
void adi_export_csv (GtkWidget *widget);

/* "@stem-2026-09-14.@suffix". */
char *adi_export_suggest_name (const char *stem, const char *suffix);

/* A place on the network may have no path, and then gives one that cannot be opened. */
const char *adi_export_get_path (GFile *file);

/* «Se guardó como “notas.xlsx”.» */
char *adi_export_describe_saved (GFile *file);

/* The same without an @error, and else why @file was not saved. */
char *adi_export_describe (GFile *file, const GError *error);
