#pragma once

#include "news.h"
#include "services.h"

/* A character, the owl unless "picture" names another, and what it says. The owl's face follows its
 * mood, and a tap on any character reads its words aloud. */
#define ADI_TYPE_BUBBLE (adi_bubble_get_type ())
G_DECLARE_FINAL_TYPE (AdiBubble, adi_bubble, ADI, BUBBLE, GtkBox)

void adi_bubble_set_picture (AdiBubble *self, const char *picture);
void adi_bubble_say (AdiBubble *self, const char *text, AdiMood mood);

/* A page on which a character asks @question. @picture is as for an AdiBubble. */
GtkWidget *adi_question_page_new (AdiServices *services, const char *picture, const char *question);

/* Adds a button, or a row of them. The first one gets the focus. */
void adi_question_page_add (GtkWidget *page, GtkWidget *answer);

/* Adds a tile that activates @action, with @target if that is not NULL, and returns it. */
GtkWidget *adi_question_page_add_tile (GtkWidget *page, const char *picture, const char *title,
                                       const char *action, GVariant *target);

gboolean adi_is_question_page (GtkWidget *page);
