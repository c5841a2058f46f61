#pragma once

#include "saved-match.h"

/* The rounds that count for a suggestion of level, and for who needs help. */
#define ADI_RECENT_ROUNDS 5
/* With this many hard rounds among them, a player is struggling. */
#define ADI_HARD_ROUNDS_TO_STRUGGLE 3

/* Ends a query of one player's results in one game. Its parameter is how many. Rounds go by their
 * number, since a clock may be wrong. */
#define ADI_LATEST_FIRST " ORDER BY number DESC, ease, level LIMIT ?"

/* Both run inside a transaction. */

/* Records what a finished match means for the player in @seat, unless it is recorded already. */
void adi_results_record (AdiDatabase *database, const AdiSavedMatch *saved, guint seat,
                         gint64 ended_at);

/* Puts @seat's word back in practice. */
void adi_results_record_misspelling (AdiDatabase *database, const AdiSavedMatch *saved, guint seat,
                                     gint64 time);
