#pragma once

#include <glib.h>

/* Cells further right are dropped. */
#define ADI_MAX_COLUMNS 64

/* One row of a text file or a sheet. */
typedef struct {
  guint number; /* From 1. */
  guint width;  /* One past the last cell that holds something visible. */
  char *cells[ADI_MAX_COLUMNS];
} AdiRow;

/* Copies @length bytes of @text, or all with -1. Text too long for an entry is cut to a length that
 * is still refused. A blank cell stays empty. */
void adi_row_set (AdiRow *row, gsize column, const char *text, gssize length);

/* "" for an empty cell, also past the row's end. */
const char *adi_row_get (const AdiRow *row, guint column);

/* Empties the cells and keeps the number. */
void adi_row_clear (AdiRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiRow, adi_row_clear)

/* Whether @length bytes of UTF-8 hold only spaces and invisible characters. */
gboolean adi_row_is_blank_text (const char *text, gsize length);

/* Whether @text has at most two words, as a heading has and a clue seldom does. */
gboolean adi_row_is_short_text (const char *text);
