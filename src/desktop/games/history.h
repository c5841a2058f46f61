#pragma once

#include "match.h"

#include <adwaita.h>

/* The attempts of a round of bulls or of the number game, with the newest kept in sight. Before the
 * first one it shows the game's title and authors, and offers the instructions. */
#define ADI_TYPE_HISTORY (adi_history_get_type ())
G_DECLARE_FINAL_TYPE (AdiHistory, adi_history, ADI, HISTORY, GtkBox)

/* Adds the turns of @player's round that are not shown yet. With @afresh, starts from none. */
void adi_history_update (AdiHistory *self, const AdiMatch *match, guint player, gboolean afresh);

/* Points at @turns (of guint), or at none for NULL. */
void adi_history_highlight (AdiHistory *self, const GArray *turns);

/* One attempt. @name, if not NULL, says who made it. */
GtkWidget *adi_history_row_new (const AdiView *view, guint index, const char *name);
