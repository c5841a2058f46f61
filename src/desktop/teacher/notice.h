#pragma once

#include "wastebasket.h"

#include <gtk/gtk.h>

/* A line at the foot of a window, as the last child of its content, that says how a change went.
 * Unlike a toast it covers nothing and never hurries: it stays until she leaves the page. */
#define ADI_TYPE_NOTICE (adi_notice_get_type ())
G_DECLARE_FINAL_TYPE (AdiNotice, adi_notice, ADI, NOTICE, GtkBox)

/* These use the notice of @widget's window, or of the one under its modal window, and free @text.
 */

void adi_notice_show (GtkWidget *widget, char *text);
void adi_notice_show_error (GtkWidget *widget, const GError *error);

void adi_notice_dismiss (GtkWidget *widget);

/* Shows @error, or @text if there is none. */
void adi_notice_report (GtkWidget *widget, char *text, const GError *error);

/* Puts the thing called @name in the wastebasket, says how that went, and offers to undo it. */
void adi_notice_delete (GtkWidget *widget, AdiDeletedKind kind, gint64 id, const char *name);
void adi_notice_delete_list (GtkWidget *widget, const char *id, const char *title);

/* Says that @file was saved, or with an @error why it was not. */
void adi_notice_tell_export (GtkWidget *widget, GFile *file, const GError *error);
