#pragma once

#include <gtk/gtk.h>

/* A GtkDropDown whose options stand for groups or players. */
typedef struct _AdiOptions AdiOptions;

AdiOptions *adi_options_new (void);
void adi_options_add (AdiOptions *options, gint64 id, const char *name);

/* Shows @options with @chosen selected, or else the first, and returns how many there are. A list
 * that is open is left alone unless its options have changed. */
guint adi_drop_down_take_options (GtkDropDown *drop_down, AdiOptions *options, gint64 chosen);

/* The id of the selected option, or -1. */
gint64 adi_drop_down_get_id (GtkDropDown *drop_down);

/* Lets the text of any drop-down's button shrink, so that it fits a narrow window. */
void adi_drop_down_ellipsize (GtkDropDown *drop_down);
