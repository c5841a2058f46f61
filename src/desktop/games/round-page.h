#pragma once

#include "flow.h"
#include "widgets/bubble.h"

#include <adwaita.h>

/* The page of a game's window where the round is played: the game's board, and beside it the
 * scoreboard, the coach's bubble and the controls, or at the end the result. */
#define ADI_TYPE_ROUND_PAGE (adi_round_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiRoundPage, adi_round_page, ADI, ROUND_PAGE, AdwBin)

/* The parts that each game brings. */
typedef enum {
  ADI_PART_BOARD = 1,
  ADI_PART_CONTROLS,
  ADI_PART_REPLIES,
  ADI_PART_EXTRA_ACTION,
} AdiRoundPart;

void adi_round_page_set_part (AdiRoundPage *self, AdiRoundPart part, GtkWidget *widget);

AdiBubble *adi_round_page_get_bubble (AdiRoundPage *self);

/* Draws all but the game's own parts. */
void adi_round_page_update (AdiRoundPage *self, const AdiFlow *flow, const AdiNews *news);

/* These two serve the result, or the replies to the computer. While a person guesses they return
 * FALSE, since that is up to the game's controls. */
gboolean adi_round_page_focus (AdiRoundPage *self);
gboolean adi_round_page_type (AdiRoundPage *self, gunichar typed);
