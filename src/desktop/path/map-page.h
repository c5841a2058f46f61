#pragma once

#include "walk-course.h"

#include <gtk/gtk.h>

/* A game's world, with its stops along the road. Its buttons use the actions "path.open" (s: stop
 * id), "path.daily" and "path.album". It sets @next to the button that goes on. */
GtkWidget *adi_map_page_new (const AdiMap *map, GtkWidget **next);
