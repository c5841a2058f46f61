#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* The controls while the computer guesses: its question and the game's pad to answer it, or the
 * field where the person tells their secret. */
#define ADI_TYPE_REPLY_PANEL (adi_reply_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiReplyPanel, adi_reply_panel, ADI, REPLY_PANEL, GtkBox)

GtkWidget *adi_reply_panel_new (const AdiGame *game);
void adi_reply_panel_update (AdiReplyPanel *self, const AdiView *view);
void adi_reply_panel_type (AdiReplyPanel *self, gunichar typed);
