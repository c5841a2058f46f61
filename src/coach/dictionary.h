#pragma once

#include "letters.h"
#include "word-pattern.h"

/* A dictionary is built with the program and read in place, so it needs no version and no parser.
 * Words lie across the bits of 64-bit numbers, and one operation tests 64 of them. */

/* A character is a byte: its place in the alphabet, then these marks. */
#define ADI_LETTER_BITS 5
#define ADI_CHAR_BITS 8
#define ADI_CHAR_LETTER ((1 << ADI_LETTER_BITS) - 1)
#define ADI_CHAR_ACUTE (1 << 5)
#define ADI_CHAR_DIAERESIS (1 << 6)
#define ADI_CHAR_CAPITAL (1 << 7)

#define ADI_COMBINING_ACUTE 0x301
#define ADI_COMBINING_DIAERESIS 0x308

/* Up to 64 words of one length and one weight. Bit i of each set stands for word i. */
typedef struct {
  guint64 weight;
  guint64 words;
  guint64 showable;
  guint64 with_letter[ADI_N_LETTERS];
  guint64 chars[][ADI_CHAR_BITS]; /* By place in the word, then by bit of the character. */
} AdiWordBlock;

/* The letter model sees a word's two ends as one more symbol. */
#define ADI_WORD_EDGE ADI_N_LETTERS
#define ADI_N_SYMBOLS (ADI_N_LETTERS + 1)
#define ADI_N_CONTEXTS (ADI_N_SYMBOLS * ADI_N_SYMBOLS * ADI_N_SYMBOLS)
#define ADI_FIRST_CONTEXT (ADI_N_CONTEXTS - 1)

typedef struct {
  guint64 total_weight;
  /* Where the blocks of each length start, in bytes from the top. The heaviest come first. */
  guint64 offsets[ADI_MAX_WORD_CHARS + 2];
  /* The chance of each symbol after any three, as 255 times its fourth root. */
  guint8 chances[ADI_N_CONTEXTS][ADI_N_SYMBOLS];
} AdiDictionary;

static inline gsize
adi_word_block_get_size (guint length)
{
  return sizeof (AdiWordBlock) + sizeof (guint64) * ADI_CHAR_BITS * length;
}

/* The last three symbols, once @symbol follows those of @context. */
static inline guint
adi_context_advance (guint context, guint symbol)
{
  return context % (ADI_N_SYMBOLS * ADI_N_SYMBOLS) * ADI_N_SYMBOLS + symbol;
}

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
