#pragma once

#include <gtk/gtk.h>

/* Not called if the person cancels, or if @parent closes first. @file is borrowed. */
typedef void (*AdiFileChosenFunc) (GtkWindow *parent, GFile *file);

/* @suffixes is NULL-terminated, without dots, and shows under @filter_name; "All files" is offered
 * beside it. */
void adi_file_chooser_open (GtkWindow *parent, const char *title, const char *filter_name,
                            const char *const *suffixes, AdiFileChosenFunc chosen);

/* The dialog asks before it replaces a file. */
void adi_file_chooser_save (GtkWindow *parent, const char *title, const char *suggested_name,
                            AdiFileChosenFunc chosen);
