#pragma once

#include "letters.h"
#include "spelling-rule.h"

/* What an edit costs the alignment. Two known confusions explain more than one stray letter. */
#define ADI_COST_OF_CONFUSION 4
#define ADI_COST_OF_LOOSE_CONFUSION 6
#define ADI_COST_OF_SWAP 11
#define ADI_COST_OF_STRAY 12

/* The characters that count, in lower case, with one space between words and one at the end. */
typedef struct {
  guint length;
  gunichar chars[ADI_MAX_WORD_CHARS + 1];
  guint8 places[ADI_MAX_WORD_CHARS + 1]; /* In the text that they came from. */
} AdiAlignedText;

/* The first edit on the cheapest way from some place in both texts to their ends. */
typedef struct {
  guint16 cost; /* Of this edit. */
  guint16 total;
  guint8 length;
  guint8 written_length;
  guint8 rule;
  guint8 swapped;
} AdiEdit;

typedef struct {
  AdiAlignedText word;
  AdiAlignedText written;
  const char *language;
  GPtrArray *confusions; /* Those that apply at the word's place that is being aligned. */
  AdiEdit edits[ADI_MAX_WORD_CHARS + 1][ADI_MAX_WORD_CHARS + 1];
} AdiAlignment;

/* Fills @alignment with the cheapest edits from the nearest of @forms to @written, and returns that
 * form. NULL if @written, or every form, has no letters or is too long. */
const char *adi_alignment_find (AdiAlignment *alignment, char **forms, const char *written,
                                const char *language);
