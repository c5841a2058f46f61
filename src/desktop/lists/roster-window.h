#pragma once

#include <adwaita.h>

/* Adds the pupils of a class list, typed, pasted or in a file, after a preview. */
#define ADI_TYPE_ROSTER_WINDOW (adi_roster_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiRosterWindow, adi_roster_window, ADI, ROSTER_WINDOW, AdwWindow)

/* Shows it over the window of @parent. @group may be ADI_NO_GROUP. */
void adi_roster_window_present (GtkWidget *parent, gint64 group);
