#pragma once

#include "deal.h"
#include "journal.h"
#include "spelling.h"
#include "tasks.h"

/* What the store keeps of one match: its moves, results, stars, misspellings and task. */
typedef struct {
  AdiProgress *progress;
  gint64 owner;
  gint64 class_id;
  const char *class_key;
  AdiJournal *journal; /* NULL when nothing is saved. */
  AdiTask *task;       /* NULL outside a task. */
} AdiRecord;

/* A journal for a match that was just dealt, or NULL when nothing is saved. */
AdiJournal *adi_record_open_journal (const AdiRecord *record, const AdiDeal *deal,
                                     const AdiMatch *match);

/* Goes on with @journal, which may be NULL. The @replaced match, if any, is forgotten when open. */
void adi_record_take (AdiRecord *record, AdiJournal *journal, const AdiMatch *replaced);

/* The id of the language that the match was saved with, else its task's, else @usual. */
const char *adi_record_settle_language (AdiRecord *record, const char *usual);

/* The task as it stands now, or NULL. */
AdiTask *adi_record_read_task (const AdiRecord *record);

/* Saves the match's newest move. @spelling, of the guess that it made, may be NULL. */
void adi_record_save (AdiRecord *record, const AdiMatch *match, const AdiSpelling *spelling);

/* Saves a match that was called off, which is nobody's result. */
void adi_record_call_off (AdiRecord *record, const AdiMatch *match);
