#pragma once

#include <gtk/gtk.h>

/* A card for each of the teacher's lists or of the built-in ones, a page at a time, and a warning
 * for each file that cannot be read. It assigns, prints, plays, exports and deletes them, and
 * leaves editing to the page's `lists.edit` action. */
#define ADI_TYPE_LIST_SHELF (adi_list_shelf_get_type ())
G_DECLARE_FINAL_TYPE (AdiListShelf, adi_list_shelf, ADI, LIST_SHELF, GtkBox)

/* Looks at the folder again. If nothing has changed, the cards stay, and so does the focus. */
void adi_list_shelf_refresh (AdiListShelf *self);

/* Turns from the built-in lists to the teacher's. */
void adi_list_shelf_show_own (AdiListShelf *self);
