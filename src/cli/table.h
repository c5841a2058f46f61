#pragma once

#include "journal.h"
#include "strategy.h"

/* One match being played in the terminal. */
typedef struct {
  AdiMatch *match;
  AdiProgress *progress; /* These two are NULL when nothing is stored. */
  AdiJournal *journal;
  AdiStrategy strategy;
  GRand *whims;
  gboolean reminders;
  AdiTrouble trouble_told;
} AdiTable;

/* Plays to the end of the match, or returns FALSE at the end of the input. */
gboolean adi_table_play (AdiTable *table);
