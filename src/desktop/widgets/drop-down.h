#pragma once

#include <gtk/gtk.h>

/* A GtkDropDown whose options stand for groups or players. */
typedef struct _AdiMenu AdiMenu;

AdiMenu *adi_menu_new (void);
void adi_menu_add (AdiMenu *menu, gint64 id, const char *name);

/* Shows @menu with @chosen selected, or else the first, and returns how many options it has. A list
 * that is open is left alone unless its options have changed. */
guint adi_drop_down_take_menu (GtkDropDown *drop_down, AdiMenu *menu, gint64 chosen);

/* The id of the selected option, or -1. */
gint64 adi_drop_down_get_id (GtkDropDown *drop_down);

/* Lets the text of any drop-down's button shrink, so that it fits a narrow window. */
void adi_drop_down_ellipsize (GtkDropDown *drop_down);
