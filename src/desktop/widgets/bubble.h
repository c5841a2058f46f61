#pragma once

#include "news.h"

#include <gtk/gtk.h>

/* A character, the owl unless "picture" names another, and what it says. The owl's face follows its
 * mood, and a tap on any character reads its words aloud. */
#define ADI_TYPE_BUBBLE (adi_bubble_get_type ())
G_DECLARE_FINAL_TYPE (AdiBubble, adi_bubble, ADI, BUBBLE, GtkBox)

void adi_bubble_set_picture (AdiBubble *self, const char *picture);
void adi_bubble_say (AdiBubble *self, const char *text, AdiMood mood);
void adi_bubble_read_aloud (AdiBubble *self);
