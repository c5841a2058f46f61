#pragma once

#include <gtk/gtk.h>

/* Not called if the person cancels, or if @owner leaves its window first. @file is borrowed. */
typedef void (*AdiFileChosenFunc) (gpointer owner, GFile *file);

/* @suffixes is NULL-terminated, without dots, and shows under @filter_name; "All files" is offered
 * beside it. */
void adi_file_chooser_open (GtkWidget *owner, const char *title, const char *filter_name,
                            const char *const *suffixes, AdiFileChosenFunc chosen);

/* The dialog asks before it replaces a file. A new name gets the suggested one's suffix. */
void adi_file_chooser_save (GtkWidget *owner, const char *title, const char *suggested_name,
                            AdiFileChosenFunc chosen);

/* The same, suggesting "@stem-@whose-2026-09-14.@suffix". @whose may be NULL. */
void adi_file_chooser_export (GtkWidget *owner, const char *title, const char *stem,
                              const char *whose, const char *suffix, AdiFileChosenFunc chosen);

/* A place on the network may have no path, and then gives one that cannot be opened. */
const char *adi_export_get_path (GFile *file);
