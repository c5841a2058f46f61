#pragma once

#include "dictionary-format.h"
#include "word-pattern.h"

/* The words that fit a pattern, counted, and weighed by how likely a child is to pick them. */
typedef struct {
  guint count;
  guint with_letter[ADI_N_LETTERS];
  guint weight;
  guint weight_with_letter[ADI_N_LETTERS];
} AdiWordTally;

#define ADI_FEW_WORDS 64

typedef struct {
  guint count;
  guint length;
  guint weights[ADI_FEW_WORDS];
  guint8 letters[ADI_FEW_WORDS][ADI_MAX_WORD_CHARS];
} AdiFewWords;

/* The built-in dictionary of adi_word_language_get (@language). It is never freed. */
const AdiDictionary *adi_dictionary_get (const char *language);

AdiWordTally adi_dictionary_tally (const AdiDictionary *dictionary, const AdiWordPattern *pattern);

/* The likeliest words that fit, as many as @few holds. */
void adi_dictionary_collect (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                             AdiFewWords *few);

/* Up to @limit words that fit and may be shown, the likeliest first. */
GStrv adi_dictionary_list (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                           guint limit);
