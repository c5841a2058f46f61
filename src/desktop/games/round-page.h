#pragma once

#include "flow.h"
#include "widgets/bubble.h"

#include <adwaita.h>

/* The page of a game's window where the round is played: the game's board, and beside it the
 * scoreboard, the coach's bubble and the controls, or at the end the result. */
#define ADI_TYPE_ROUND_PAGE (adi_round_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiRoundPage, adi_round_page, ADI, ROUND_PAGE, AdwBin)

/* The parts that each game brings. */
void adi_round_page_set_board (AdiRoundPage *self, GtkWidget *board);
void adi_round_page_set_controls (AdiRoundPage *self, GtkWidget *controls);
void adi_round_page_set_replies (AdiRoundPage *self, GtkWidget *pad);
void adi_round_page_add_action (AdiRoundPage *self, GtkWidget *button);

AdiBubble *adi_round_page_get_bubble (AdiRoundPage *self);

/* Draws all but the game's own parts. */
void adi_round_page_update (AdiRoundPage *self, const AdiFlow *flow, const AdiNews *news);

/* These two serve the result, or the replies to the computer. While a person guesses they return
 * FALSE, since that is up to the game's controls. */
gboolean adi_round_page_focus (AdiRoundPage *self);
gboolean adi_round_page_type (AdiRoundPage *self, gunichar typed);
