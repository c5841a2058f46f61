#pragma once

#include "deal.h"
#include "journal.h"
#include "tasks.h"

/* What the store keeps of one match: its journal and its task. */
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

/* The facts of a marked @match, with those of other sittings at a task's word. */
AdiItem adi_record_read_item (const AdiRecord *record, const AdiMatch *match, const char *language);
