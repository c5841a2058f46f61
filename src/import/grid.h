#pragma once

#include "import-error.h"
#include "row.h"

/* What every reader yields: the rows of a source that hold anything, as cells of text. */

/* What was guessed, changed or left out, and that the teacher should know. */
typedef enum {
  ADI_DOUBT_OTHER_SHEETS,
  ADI_DOUBT_HIDDEN,
  ADI_DOUBT_FORMULA_ERROR,
  ADI_DOUBT_TRUTH_VALUE,
  ADI_DOUBT_TOO_WIDE,
  ADI_DOUBT_HTML,
  ADI_DOUBT_TITLE,
  ADI_DOUBT_HEADER,
  ADI_DOUBT_SWAPPED,
  ADI_DOUBT_MAYBE_SWAPPED,
  ADI_DOUBT_MORE_WORDS,
  ADI_DOUBT_TOPICS,
  ADI_DOUBT_CLUES_MAY_BE_WORDS,
  ADI_DOUBT_UNREAD_COLUMN,
  ADI_DOUBT_NUMBER_CLUES,
  ADI_DOUBT_REPEATED_CLUES,
  ADI_DOUBT_JOINED_CLUE,
  ADI_DOUBT_SPLIT_AT_AND,
  ADI_DOUBT_SPLIT_AT_COMMA,
  ADI_DOUBT_ODD_ROW,
  ADI_DOUBT_ODD_SIGNS,
  ADI_DOUBT_PAIRS,
  ADI_DOUBT_GARBLED,
  ADI_DOUBT_NAME_ORDER,
  ADI_N_DOUBTS
} AdiDoubtKind;

/* How often a doubt arose, and its first place. */
typedef struct {
  guint count;
  guint row;
  char *text; /* Clean and safe to show. */
} AdiDoubt;

typedef struct {
  guint number; /* In the source, from 1. The words of one line share theirs. */
  guint marks;  /* Of AdiRowMark. */
  guint width;
  guint first_cell;
} AdiGridRow;

typedef struct {
  char *name; /* Of a sheet, or NULL. */
  guint width;
  char separator;    /* The character that split CSV fields, or 0. */
  gboolean is_exact; /* The format fixes the columns (word, clue, level, picture) and the rows. */
  AdiDoubt doubts[ADI_N_DOUBTS];

  GArray *rows;
  GPtrArray *cells;
  GStringChunk *strings;
  gsize bytes;
} AdiGrid;

AdiGrid *adi_grid_new (void);
void adi_grid_free (AdiGrid *grid);

/* Appends a copy of @row, unless it is blank. Fails past the limits on rows and size. */
gboolean adi_grid_add (AdiGrid *grid, const AdiRow *row, GError **error);

/* Gives the row at @index other @cells, which are NULL-terminated. */
void adi_grid_mend (AdiGrid *grid, guint index, GStrv cells);

guint adi_grid_get_size (const AdiGrid *grid);
const AdiGridRow *adi_grid_get_row (const AdiGrid *grid, guint index);

/* "" for an empty cell, also past the row's end. */
const char *adi_grid_get (const AdiGrid *grid, guint index, guint column);

guint adi_grid_count_filled (const AdiGrid *grid, guint index);

/* The first cell with text in the row, or else its first that is filled. */
const char *adi_grid_get_first_text (const AdiGrid *grid, guint index);

/* Whether a blank line stands between the row at @index and the one above. */
gboolean adi_grid_has_gap_above (const AdiGrid *grid, guint index);

void adi_grid_doubt (AdiGrid *grid, AdiDoubtKind kind, guint row_number, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiGrid, adi_grid_free)
