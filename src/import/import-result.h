#pragma once

#include "error.h"
#include "grid.h"
#include "layout.h"
#include "pupil-name.h"

typedef struct {
  guint row;   /* Its number in the source. */
  guint index; /* In the grid. */
  char *text;  /* The start of the row, clean and safe to show. */
  AdiRowVerdict verdict;
  AdiError reason; /* For ADI_VERDICT_REFUSED. */
} AdiSkippedRow;

/* What was understood of a source, and how. It may hold no words. */
typedef struct {
  AdiSource source;
  guint sheet;   /* The one that was read, from 1. */
  AdiGrid *grid; /* That sheet, with the doubts. */
  AdiLayout layout;
  gboolean is_roster;
  AdiWordList *words; /* Empty for a roster. */
  GPtrArray *pupils;  /* Of AdiPupilName. Empty for a list of words. */
  GArray *skipped;    /* Of AdiSkippedRow, in the order of the grid. */
} AdiImport;

AdiImport *adi_import_new (void);
AdiImport *adi_import_ref (AdiImport *import);
void adi_import_unref (AdiImport *import);

/* How many words or pupils it holds. */
guint adi_import_get_size (const AdiImport *import);

/* Whether anything was skipped or is in doubt. */
gboolean adi_import_needs_a_look (const AdiImport *import);

/* Why the row at @index was skipped, or NULL if it was not. */
const AdiSkippedRow *adi_import_find_skipped (const AdiImport *import, guint index);

/* The last step: makes words or pupils of the rows that are entries, and notes the skipped ones.
 * It fails only past the limits. */
gboolean adi_import_collect (AdiImport *import, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiImport, adi_import_unref)
