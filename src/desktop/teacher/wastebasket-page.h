#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Lists what was deleted, puts it back, and empties it. It needs a window with an AdiNotice. */
#define ADI_TYPE_WASTEBASKET_PAGE (adi_wastebasket_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiWastebasketPage, adi_wastebasket_page, ADI, WASTEBASKET_PAGE, GtkBox)

GtkWidget *adi_wastebasket_page_new (AdiProgress *progress);
