#pragma once

#include <glib.h>

/* Cells further right are dropped. */
#define ADI_MAX_COLUMNS 64

/* What the source says of a row, apart from its text. */
typedef enum {
  ADI_ROW_LISTED = 1 << 0,     /* It had a bullet or a number, or is one word of a run. */
  ADI_ROW_TABLE = 1 << 1,      /* It is a row of a table inside a text. */
  ADI_ROW_HEADER = 1 << 2,     /* It is that table's header. */
  ADI_ROW_HEADING = 1 << 3,    /* A heading, a comment, or the sentence around a run of words. */
  ADI_ROW_STRESSED = 1 << 4,   /* All in bold or italics. */
  ADI_ROW_LABEL = 1 << 5,      /* It ended in a colon. */
  ADI_ROW_OTHER_SIGN = 1 << 6, /* It was split at another sign than most rows. */
  ADI_ROW_CLUE = 1 << 7,       /* It is labelled as the clue of the row above. */
  ADI_ROW_OFF = 1 << 8,        /* The file has it switched off. */
} AdiRowMark;

/* The row that a reader is filling. */
typedef struct {
  guint number; /* From 1. */
  guint marks;  /* Of AdiRowMark. */
  guint width;  /* One past the last cell that holds something visible. */
  char *cells[ADI_MAX_COLUMNS];
} AdiRow;

/* Copies @length bytes of @text, or all with -1. Text too long for an entry is cut to a length that
 * is still refused. A blank cell stays empty. */
void adi_row_set (AdiRow *row, gsize column, const char *text, gssize length);

/* "" for an empty cell, also past the row's end. */
const char *adi_row_get (const AdiRow *row, guint column);

/* Empties the cells and the marks, and keeps the number. */
void adi_row_clear (AdiRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiRow, adi_row_clear)
