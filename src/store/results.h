#pragma once

#include "saved-match.h"

/* The rounds that count for a suggestion of level, and for who needs help. */
#define ADI_RECENT_ROUNDS 5
/* With this many hard rounds among them, a player is struggling. */
#define ADI_HARD_ROUNDS_TO_STRUGGLE 3

/* Ends a query of one player's results in one game. Its parameter is how many. */
#define ADI_LATEST_FIRST " ORDER BY ended_at DESC, number DESC LIMIT ?"

/* A misspelling of a seat's secret. */
typedef struct {
  guint seat;
  char *written;
  char *rules;
  gint64 time;
} AdiSlip;

/* Both run inside a transaction, and do nothing when they are repeated. */

/* Records what a finished match means for the player in @seat. */
void adi_results_record (AdiDatabase *database, const AdiSavedMatch *saved, guint seat, guint stars,
                         gint64 ended_at);

void adi_results_record_slip (AdiDatabase *database, const AdiSavedMatch *saved,
                              const AdiSlip *slip);
