#pragma once

#include "layout.h"

/* For row-rules.c alone: what each row looks like, and what the entries have in common. */

typedef enum {
  /* Wording. */
  LONG,
  VERY_LONG,
  LOWER,
  CAPITAL,
  UPPER,
  SENTENCE,
  DIGITS,
  /* Form. */
  UNLISTED,
  ALONE,
  PAIRED,
  ODD_CLUE,
  OTHER_SIGN,
  STRESSED,
  LABEL,
  BLANKS,
  SIGN_FIRST,
  N_TRAITS,
  /* These two count whether they are rare or not. */
  PAPERWORK,
  CANDIDATE,
} Trait;

#define BIT(trait) (1U << (trait))
#define FORM_SIGNS (BIT (LABEL) | BIT (BLANKS) | BIT (SIGN_FIRST))

typedef struct {
  AdiGrid *grid;
  AdiLayout *layout;
  gboolean is_roster;
  guint size;
  guint word; /* The first column that entries come from. */
  guint clue; /* Or ADI_NO_COLUMN. */
  guint *traits;

  /* The rows that set the norm lie from `first` to `last` and have `value` under `mask`. */
  guint first, last, mask, value;
  guint count;
  guint sharing[N_TRAITS];
  guint gaps;
  guint top, bottom;  /* The ends of the rows that no blank line parts from those. */
  gboolean has_entry; /* Above the row at hand. */
} Judge;

/* How one row compares with the entries. */
typedef struct {
  guint index;
  guint odd;           /* Its traits that few of them share. */
  guint differences;   /* How many those are. */
  gboolean is_at_edge; /* Above or below them, or first after a blank line among them. */
  gboolean is_apart;   /* Beyond a blank line, in a list that has few. */
} Row;

static inline gboolean
has (const Judge *judge, guint index, Trait trait)
{
  return index < judge->size && (judge->traits[index] & BIT (trait)) != 0;
}

static inline const char *
get_text (const Judge *judge, guint index)
{
  const char *text = adi_grid_get (judge->grid, index, judge->word);

  return *text != '\0' ? text : adi_grid_get_first_text (judge->grid, index);
}

static inline gboolean
is_break_above (const Judge *judge, guint index)
{
  return adi_grid_has_gap_above (judge->grid, index) && index - 1 != judge->layout->header;
}

guint adi_row_find_traits (const Judge *judge, guint index);

/* Narrows the norm to all the rows from the first to the last that are wholly usual. */
void adi_rows_find_body (Judge *judge);

Row adi_row_compare (const Judge *judge, guint index);
