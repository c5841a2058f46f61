#pragma once

#include "choices.h"
#include "records.h"

/* How the lines of one text are written. */
typedef struct {
  AdiSeparator separator;
  char field_separator;     /* Of CSV fields, or 0 where the lines are typed. */
  gboolean is_chosen;       /* By the teacher, so no other sign splits a line. */
  gboolean has_header;      /* One that the separator splits. */
  gboolean has_number_cell; /* Under a heading of their own, numbers are a column. */
  gboolean has_bare_numbers;
  gboolean has_labels; /* As in `Palabra: gato` above `Pista: Maúlla`. */
  gboolean has_phrases;
  guint n_lines;
} AdiStyle;

/* Goes by the header where there is one, and else by what most lines use. With @keeps_commas, a
 * comma with a space after it splits no columns. */
AdiStyle adi_style_find (AdiRecords records, const AdiChoices *choices, gboolean keeps_commas);

/* The character of a separator that splits CSV fields, or 0. */
char adi_separator_get_character (AdiSeparator separator);
