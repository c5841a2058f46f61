#pragma once

#include "choices.h"
#include "grid.h"

/* What a grid is taken to mean: a role for each column and a verdict on each row. */

#define ADI_NO_ROW G_MAXUINT

typedef enum {
  ADI_VERDICT_ENTRY,
  ADI_VERDICT_REST_OF_CLUE, /* It carries on the clue of the entry above. */
  ADI_VERDICT_HEADER,
  ADI_VERDICT_TITLE,
  ADI_VERDICT_BLANK,   /* A rule, or a row that was numbered ahead of use. */
  ADI_VERDICT_DROPPED, /* By the teacher. */
  /* A row with one of these is reported as skipped. */
  ADI_VERDICT_NOISE,
  ADI_VERDICT_OFF,
  ADI_VERDICT_REFUSED,
} AdiRowVerdict;

typedef struct {
  guint header; /* The index of each of these rows, or ADI_NO_ROW. */
  guint title;
  gboolean is_header_certain;
  AdiRole roles[ADI_MAX_COLUMNS];
  guint8 *verdicts; /* An AdiRowVerdict for each row. */
} AdiLayout;

/* The steps, in order. Each notes its doubts in @grid. */
void adi_header_find (AdiGrid *grid, gboolean is_roster, AdiLayout *layout);
void adi_columns_judge_words (AdiGrid *grid, AdiLayout *layout);
void adi_columns_judge_names (AdiGrid *grid, AdiLayout *layout);
void adi_rows_judge (AdiGrid *grid, gboolean is_roster, AdiLayout *layout);
