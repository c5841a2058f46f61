#pragma once

#include "walk-course.h"

#include <gtk/gtk.h>

/* The stops along their road. Its buttons use the actions "path.open" (s: stop id), "path.daily"
 * and "path.album". It sets @next to the button of the player's next stop, or of the first. */
GtkWidget *adi_map_page_new (const AdiMap *map, GtkWidget **next);
