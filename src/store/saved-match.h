#pragma once

#include "database.h"
#include "match.h"

/* A match as the tables "matches", "seats" and "rounds" hold it. */
typedef struct {
  AdiMatch *match;
  gint64 owner;
  gint64 seats[ADI_MAX_PLAYERS];
  gint64 id;
  guint n_saved_moves; /* Those in the row of that id, when it was last read or written. */
} AdiSavedMatch;

/* Brings the row up to date. If another program changed or ended it meanwhile, this writes a new
 * row and leaves that one alone. Returns the id of the row. */
gint64 adi_saved_match_write (const AdiSavedMatch *saved, AdiDatabase *database);

/* Deletes the row, unless another program went on with it. */
void adi_saved_match_delete (const AdiSavedMatch *saved, AdiDatabase *database);

/* Fills @saved by replaying the row @id. */
gboolean adi_saved_match_read (AdiSavedMatch *saved, AdiDatabase *database, gint64 id,
                               GError **error);
