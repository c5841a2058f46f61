#pragma once

#include "lists/list-job.h"

#include <gtk/gtk.h>

/* One list, new or stored, before it is saved: the preview of an import and the editor in one.
 * Its buttons call the `lists.*` actions that the page of words gives it. */
#define ADI_TYPE_LIST_PAGE (adi_list_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiListPage, adi_list_page, ADI, LIST_PAGE, GtkBox)

/* Starts, once it is in the desk, with what a finished @job loaded or imported. An empty job starts
 * a blank list. */
void adi_list_page_open (AdiListPage *self, const AdiListJob *job);

/* Adds what a finished @job imported onto the present words. */
void adi_list_page_extend (AdiListPage *self, const AdiListJob *job);

/* Fills @job with borrowed `id`, `revision`, `title`, `language` and `words`. Returns FALSE, with
 * the reason shown, if a word that is being typed is refused. */
gboolean adi_list_page_describe (AdiListPage *self, AdiListJob *job);

/* Whether the table is still being read. If so, `lists.save` is activated with @parameter after. */
gboolean adi_list_page_delay_save (AdiListPage *self, GVariant *parameter);

/* Whether leaving would lose something that the teacher did here. */
gboolean adi_list_page_is_changed (GtkWidget *page);

/* Shows @message above the words, and frees it. NULL hides it. */
void adi_list_page_take_message (AdiListPage *self, char *message);
