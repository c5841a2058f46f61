#pragma once

#include "database.h"
#include "match.h"
#include "players.h"
#include "spelling.h"

/* What a player did, one try, hint or puzzle at a time. A fact has an id of its own and never
 * changes, so joining two stores is the union of their facts. marks.h says what they mean. */

#define ADI_NO_TASK ((gint64) 0)
#define ADI_ANY_TASK ((gint64) -1)
/* The padlock of the day counts as a stop of this id. A fact's text is its Julian day. */
#define ADI_DAILY_SUBJECT "daily"

typedef enum {
  ADI_FACT_WROTE,    /* A try at a written word. */
  ADI_FACT_GUESSED,  /* A letter or a word at hangman. */
  ADI_FACT_OFFERED,  /* A different real word, which was not played. */
  ADI_FACT_HINT,     /* Its text is the move. */
  ADI_FACT_REMINDED, /* Help that is free: a word's clue, or a stop's idea. */
  ADI_FACT_WON,      /* The word was found, or the stop of a task was shown to be known. */
  ADI_FACT_LOST,     /* It ended in any other way. */
  ADI_FACT_SOLVED,   /* A puzzle that was right the first time. */
  ADI_FACT_HELPED,   /* A puzzle that needed a hint. */
  ADI_FACT_MISSED,   /* A puzzle that was answered wrongly. */
  ADI_FACT_MASTERED, /* The stop's sticker was earned. */
  ADI_FACT_COUNTED,  /* All that format 2 kept of a stop: "tried solved step best". */
  ADI_N_FACT_KINDS,
} AdiFactKind;

typedef struct {
  AdiFactKind kind;
  const AdiGame *game;
  char *subject; /* A stop's id, or adi_fact_make_subject() of a word. */
  gint64 task;
  gint64 match;
  char *word; /* NULL for a stop. The next two may be NULL too. */
  char *text;
  char *language;
  gboolean clued; /* The word had a clue or a picture. */
  gint64 at;      /* In microseconds. It tells practice at home from a first go. */
  gint64 id;      /* Set only on a fact that is on its way from home. */
  gboolean at_home;
  /* Worked out from the text of a try at a whole word, and not stored. */
  AdiWrittenVerdict verdict;
  guint rules;
  guint64 patterns;
} AdiFact;

const char *adi_fact_kind_get_id (AdiFactKind kind);
char *adi_fact_make_subject (const char *word);

/* Like adi_spelling_check(), but with no clue to tell them apart, a word that sounds the same is
 * another word. */
AdiSpelling adi_fact_check_word (const char *word, const char *written, const char *language,
                                 gboolean clued);

/* An empty array of AdiFact, and a way to put a copy of one in it. */
GArray *adi_facts_new (void);
void adi_facts_append (GArray *facts, const AdiFact *fact);

/* What @seat's moves at a word come to, from move number @first on. */
GArray *adi_facts_of_match (const AdiMatch *match, guint seat, guint first, const char *language);

/* Plays on a new @match the moves of @facts, but for those that would end it. */
void adi_facts_replay (const GArray *facts, AdiMatch *match);

/* Puts a copy of @fact in line, to be written with the next change or at the end of a batch. */
void adi_facts_add (AdiProgress *progress, gint64 player, const AdiFact *fact);

/* Writes a @fact from home with its own id and time, and says whether it is new. */
gboolean adi_facts_write (AdiDatabase *store, gint64 player, const AdiFact *fact, gint64 batch);

/* The player's facts about a word or stop, or about all for a NULL @about, in @task, which may be
 * ADI_ANY_TASK. They come by subject, and each after all those that were known when it happened. */
GArray *adi_facts_list (AdiProgress *progress, gint64 player, const char *about, gint64 task);
GArray *adi_facts_read (AdiDatabase *database, gint64 player, const char *about, gint64 task);
