#pragma once

#include <gtk/gtk.h>

/* Treats a GtkStack as a pile: its first child is the base, and later ones cover it until they are
 * popped, which destroys them. Pages are built only when they are needed. */

#define ADI_DOUBLE_CLICK_MS 350

/* Names the base for a screen reader, and keeps the second half of a double click from landing on
 * the page that the first half opened. */
void adi_pages_set_up (GtkStack *pages);

/* The page that covers the base, or NULL. */
GtkWidget *adi_pages_get_top (GtkStack *pages);

void adi_pages_push (GtkStack *pages, GtkWidget *page);

/* These two do nothing when only the base is left. */
void adi_pages_pop (GtkStack *pages);
void adi_pages_pop_all (GtkStack *pages);

/* Focuses the page on show, or the first thing in it that takes the focus. */
void adi_pages_focus (GtkStack *pages);
