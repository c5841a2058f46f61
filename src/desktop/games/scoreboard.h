#pragma once

#include "match.h"

#include <gtk/gtk.h>

/* The players, the rounds that each has won and whose turn it is. Hidden for one player. */
#define ADI_TYPE_SCOREBOARD (adi_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (AdiScoreboard, adi_scoreboard, ADI, SCOREBOARD, GtkGrid)

void adi_scoreboard_update (AdiScoreboard *self, const AdiMatch *match);

/* The best teams of a finished contest. Those with the same points share a step, and those with
 * none stay off the lower steps. */
GtkWidget *adi_contest_podium_new (const AdiMatch *match);
