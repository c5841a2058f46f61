#pragma once

#include "deal.h"
#include "journal.h"
#include "spelling.h"
#include "tasks.h"

/* What the store keeps of one match: its moves, results, stars, misspellings and task. */
typedef struct {
  AdiProgress *progress;
  gint64 owner;
  AdiJournal *journal; /* NULL when nothing is saved. */
  AdiTask *task;       /* NULL outside a task. */
} AdiRecord;

/* Fills in who gets each seat's result. */
void adi_record_find_players (const AdiRecord *record, const AdiDeal *deal, const AdiMatch *match,
                              gint64 *players);

/* Saves the match's newest move. @spelling, of the guess that it made, may be NULL. */
void adi_record_save (AdiRecord *record, const AdiMatch *match, const AdiSpelling *spelling);

/* Saves a match that was called off, which is nobody's result. */
void adi_record_call_off (AdiRecord *record, const AdiMatch *match);

void adi_record_clear (AdiRecord *record);
