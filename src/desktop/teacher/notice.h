#pragma once

#include "undo.h"

#include <gtk/gtk.h>

/* A line at the foot of a window, as the last child of its content, that says how a change went.
 * Unlike a toast it covers nothing and never hurries: it stays until the next one. */
#define ADI_TYPE_NOTICE (adi_notice_get_type ())
G_DECLARE_FINAL_TYPE (AdiNotice, adi_notice, ADI, NOTICE, GtkBox)

/* These use the notice of @widget's window, or of the one under its modal window, and free @text.
 */

void adi_notice_show (GtkWidget *widget, char *text);
void adi_notice_show_error (GtkWidget *widget, const GError *error);

/* Takes @undo and offers it beside @text. With a NULL @undo it shows @error. */
void adi_notice_offer_undo (GtkWidget *widget, char *text, AdiUndo *undo, const GError *error);
