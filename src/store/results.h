#pragma once

#include "database.h"
#include "match.h"

/* The rounds that count for a suggestion of level, and for who needs help. */
#define ADI_RECENT_ROUNDS 5
/* With this many hard rounds among them, a player is struggling. */
#define ADI_HARD_ROUNDS_TO_STRUGGLE 3

/* Records what a finished @match means for the @player in @seat, inside a transaction. */
void adi_results_record (AdiDatabase *database, const AdiMatch *match, guint seat, gint64 player,
                         gint64 ended_at);
