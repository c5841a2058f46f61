#pragma once

#include "services.h"
#include "stop.h"

/* One game's path for the current player: the map, and over it a stop or the album. */
#define ADI_TYPE_PATH_PAGE (adi_path_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPathPage, adi_path_page, ADI, PATH_PAGE, AdwBin)

GtkWidget *adi_path_page_new (AdiServices *services, const AdiGame *game);

/* These need the page to be in a window. They open a stop that a review offers, or those left in a
 * task, if there are any. */
void adi_path_page_visit (AdiPathPage *self, const AdiStop *stop);
gboolean adi_path_page_open_task (AdiPathPage *self, gint64 task);

/* Goes back to the map, or returns FALSE there. */
gboolean adi_path_page_go_back (AdiPathPage *self);

/* A character typed outside any entry; Backspace is '\b'. */
void adi_path_page_type (AdiPathPage *self, gunichar typed);
