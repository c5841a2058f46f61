#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* The controls while the computer guesses: its question and the game's pad to answer it, or the
 * field where the person tells their secret. */
#define ADI_TYPE_REPLY_PANEL (adi_reply_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiReplyPanel, adi_reply_panel, ADI, REPLY_PANEL, GtkBox)

void adi_reply_panel_set_pad (AdiReplyPanel *self, GtkWidget *pad);
void adi_reply_panel_update (AdiReplyPanel *self, const AdiView *view);
void adi_reply_panel_type (AdiReplyPanel *self, gunichar typed);

/* For a game's pad. Unless a guess waits for its reply, these only ask the person to wait. */
void adi_reply_send (gpointer widget, const char *reply);
void adi_reply_complain (gpointer widget, const char *problem);
