#pragma once

#include <adwaita.h>

/* Adds the pupils of a class list, typed, pasted or in a file, after a preview. It shows
 * over the window of @parent. @group may be ADI_NO_GROUP. */
void adi_roster_window_present (GtkWidget *parent, gint64 group);
