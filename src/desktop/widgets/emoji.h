#pragma once

#include <gtk/gtk.h>

/* One emoji, as large as the room that it is given. Unlike a label, it does not tell a screen
 * reader which one it is. */
#define ADI_TYPE_EMOJI (adi_emoji_get_type ())
G_DECLARE_FINAL_TYPE (AdiEmoji, adi_emoji, ADI, EMOJI, GtkWidget)

/* With NULL, hides the widget. */
void adi_emoji_set (AdiEmoji *self, const char *emoji);
