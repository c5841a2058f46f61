#pragma once

#include "cell.h"
#include "grid.h"

/* What one column holds, in a sample of the rows. */
typedef struct {
  guint filled;
  guint kinds[ADI_N_CELL_KINDS];
  guint cases[ADI_N_CASES];
  guint distinct;
  guint words;   /* In all its cells of text. */
  guint phrases; /* Cells of three words or more. */
  guint levels;
  guint bullets;
  guint plurals;
  guint runs; /* Cells that are words between commas. */
} AdiColumnShape;

typedef struct {
  guint n_rows;
  guint n_tables;    /* Of them, the rows of a table inside a text. */
  guint usual_width; /* How many filled cells most of them have. */
  AdiColumnShape columns[ADI_MAX_COLUMNS];
} AdiGridShape;

/* Samples the rows from the index @first on. Where there is a table, the text around it does not
 * count. */
void adi_grid_shape_measure (AdiGridShape *shape, const AdiGrid *grid, guint first);

/* Whether @count is four fifths or more of the filled cells of @column, which has some. */
gboolean adi_column_is_mostly (const AdiColumnShape *column, guint count);

/* Whether half its cells or more are text. */
gboolean adi_column_is_text (const AdiColumnShape *column);

/* Whether it repeats a few values, as a column of topics or of word classes does. */
gboolean adi_column_is_tags (const AdiColumnShape *column);
