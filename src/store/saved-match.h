#pragma once

#include "database.h"
#include "match.h"

/* A match as the tables "matches", "seats" and "rounds" hold it. */
typedef struct {
  AdiMatch *match;
  gint64 owner;
  gint64 seats[ADI_MAX_PLAYERS];
  gint64 id;
  char *language;
  gint64 task;
  gint64 class; /* 0 outside a class. */
  char *class_key;
} AdiSavedMatch;

void adi_saved_match_clear (AdiSavedMatch *saved);

/* Brings the row up to date. If another program has gone on with it in another way, this leaves it
 * alone and writes the row @spare_id. Returns the id of the row. */
gint64 adi_saved_match_write (const AdiSavedMatch *saved, AdiDatabase *database, gint64 spare_id);

/* Deletes whichever of those two rows is ours. */
void adi_saved_match_delete (const AdiSavedMatch *saved, AdiDatabase *database, gint64 spare_id);

/* Fills @saved by replaying the row @id. */
gboolean adi_saved_match_read (AdiSavedMatch *saved, AdiDatabase *database, gint64 id,
                               GError **error);

/* What it leaves in its players' progress: see results.c. Both run inside a transaction. */

/* Records what a finished match means for the player in @seat, unless it is recorded already. */
void adi_results_record (AdiDatabase *database, const AdiSavedMatch *saved, guint seat,
                         gint64 ended_at);

/* Puts @seat's word back in practice. */
void adi_results_record_misspelling (AdiDatabase *database, const AdiSavedMatch *saved, guint seat,
                                     gint64 time);
