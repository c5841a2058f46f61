#pragma once

#include "game-coach.h"
#include "hangman.h"

/* A, E, I, O and U, as a set with a bit for each letter of the alphabet. */
#define ADI_VOWELS (1U << 0 | 1U << 4 | 1U << 8 | 1U << 15 | 1U << 21)

/* Why a claim about a hangman word is true. */
typedef enum {
  ADI_WORD_Q_NEEDS_U,     /* A gap follows a Q. */
  ADI_WORD_ENDING,        /* Most words that fit have the ending, which lacks one letter. */
  ADI_WORD_NEEDS_VOWEL,   /* No vowel shows yet. */
  ADI_WORD_NO_VOWEL_LEFT, /* All five were tried. */
  ADI_WORD_ANOTHER_VOWEL, /* Some show, and every word that fits has one more. */
  ADI_WORD_USELESS,       /* Some common letters are in no word that fits. */
  ADI_WORD_HOW_MANY,
  ADI_WORD_NO_REPEATS, /* No word is known to fit, but a tried letter is in no gap. */
} AdiWordReason;

/* The claim is about the gaps of the words that fit, as candidates.h finds them. */
typedef struct {
  AdiWordReason reason;
  guint32 some_of; /* Unless it is empty, each word's gaps hold one of these letters. */
  guint32 none_of;
  guint32 likely; /* The untried letter that most of the words have, of `some_of` if any. */
  guint64 turns;  /* A bit for each turn that it rests on. */
  guint count;    /* The words that fit. */
  gboolean known;
  /* The slots of the one word of a phrase that the claim is about. Else the length is 0. */
  guint start;
  guint length;
  const char *ending;
} AdiWordDeduction;

AdiWordDeduction adi_deduce_word (const AdiView *view, const AdiStrategy *strategy);

/* The letters that are worth a try in a word of the language of @strategy. */
guint32 adi_letters_get_common (const AdiStrategy *strategy);

/* Whether the first @n_turns have missed, and have tried or uncovered no vowel. */
gboolean adi_letters_shun_vowels (const AdiView *base, guint n_turns);

/* The letters that are a poor try after @n_turns, while most of the word is hidden: the rare ones,
 * and every consonant if the vowels have been shunned. */
guint32 adi_letters_get_long_shots (const AdiView *base, guint n_turns);
