#pragma once

#include <gtk/gtk.h>

/* A page on which a character asks @question. @picture is as for an AdiBubble. */
GtkWidget *adi_question_page_new (const char *picture, const char *question);

/* Adds a button, or a row of them. The first one gets the focus. */
void adi_question_page_add (GtkWidget *page, GtkWidget *answer);

/* Adds a tile that activates @action, with @target if that is not NULL, and returns it. */
GtkWidget *adi_question_page_add_tile (GtkWidget *page, const char *picture, const char *title,
                                       const char *action, GVariant *target);

gboolean adi_is_question_page (GtkWidget *page);
