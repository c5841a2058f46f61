#pragma once

#include "report.h"
#include "walk.h"

#include <gtk/gtk.h>

/* The stickers of every game, and the words learnt in each theme of @pages, of AdiAlbumPage. */
GtkWidget *adi_album_page_new (AdiWalk *walk, const GPtrArray *pages);
