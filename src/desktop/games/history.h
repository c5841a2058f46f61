#pragma once

#include "board.h"

#include <adwaita.h>

/* The attempts of a round of bulls or of the number game, with the newest kept in sight. Before the
 * first one it shows the game's title and authors, and offers the instructions. */
#define ADI_TYPE_HISTORY (adi_history_get_type ())
G_DECLARE_FINAL_TYPE (AdiHistory, adi_history, ADI, HISTORY, GtkBox)

/* Adds the turns that are not shown yet, and points at those that the news cites. With @afresh,
 * starts from none. */
void adi_history_update (AdiHistory *self, const AdiBoard *board, gboolean afresh);

/* One attempt of @view, whose board is @board. @name, if not NULL, says who made it. */
GtkWidget *adi_history_row_new (const AdiBoard *board, const AdiView *view, guint index,
                                const char *name);
