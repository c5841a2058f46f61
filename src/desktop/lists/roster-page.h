#pragma once

#include <gtk/gtk.h>

/* Opens the page that adds a roster to @group, or to a new one for ADI_NO_GROUP. The names are
 * typed, pasted or in a file, and have a preview. @from is any widget of the desk. */
void adi_roster_page_open (GtkWidget *from, gint64 group);
