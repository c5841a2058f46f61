#pragma once

#include <gtk/gtk.h>

/* The model of a list or grid view whose rows are filled by position, so that 50,000 of them need
 * no object each. */
#define ADI_TYPE_LONG_LIST (adi_long_list_get_type ())
G_DECLARE_FINAL_TYPE (AdiLongList, adi_long_list, ADI, LONG_LIST, GObject)

typedef GtkWidget *(*AdiRowCreateFunc) (void);
typedef void (*AdiRowFillFunc) (GtkWidget *row, guint position, gpointer data);

/* The list belongs to @view. */
AdiLongList *adi_long_list_attach (GtkWidget *view, AdiRowCreateFunc create, AdiRowFillFunc fill,
                                   gpointer data);

/* Tab then leaves the view, and the arrow keys move inside it. */
void adi_long_list_make_one_tab_stop (AdiLongList *self);

/* Tells the view that @removed rows at @position have given way to @added ones. */
void adi_long_list_splice (AdiLongList *self, guint position, guint removed, guint added);
void adi_long_list_reset (AdiLongList *self, guint size);

/* Calls @visit for each row that is built. */
void adi_long_list_visit (AdiLongList *self, AdiRowFillFunc visit, gpointer data);

void adi_long_list_scroll_to (AdiLongList *self, guint position);
