#pragma once

#include "letters.h"
#include "spelling-rule.h"

/* Places count characters from 0. A length of 0 is the gap before that place: in what was written
 * when a letter is missing, and in the word when one is too many. */
typedef struct {
  AdiSpellingRule rule;
  AdiSpellingPattern pattern;
  guint8 start;
  guint8 length;
  guint8 written_start;
  guint8 written_length;
} AdiMistake;

typedef enum {
  ADI_WRITTEN_RIGHT,        /* In any accepted form. */
  ADI_WRITTEN_MISSPELT,     /* Only this one has mistakes. */
  ADI_WRITTEN_ANOTHER_WORD, /* A different real word, even with a slip of its own. */
  ADI_WRITTEN_UNRELATED,    /* Neither a real word nor near the word. */
} AdiWrittenVerdict;

typedef struct {
  AdiWrittenVerdict verdict;
  gboolean inexact;                      /* It is another word, but not spelt as that word is. */
  guint rules;                           /* A bit for each rule that is broken. */
  guint64 patterns;                      /* A bit for each pattern of the mistakes. */
  char form[4 * ADI_MAX_WORD_CHARS + 1]; /* The accepted form that the places count in. */
  guint n_mistakes;
  AdiMistake mistakes[2 * ADI_MAX_WORD_CHARS]; /* From left to right. */
} AdiSpelling;

/* Compares a try with the accepted forms of @word; any text is safe, and letter case and
 * punctuation do not count. What sounds like @word is a misspelling even if it is a word too, as
 * "baca" is. @language is the id of an AdiWordLanguage. Any thread may call this. */
AdiSpelling adi_spelling_check (const char *word, const char *written, const char *language);

/* The ids of the broken rules in the order of AdiSpellingRule, between spaces: "b-v tilde". */
char *adi_spelling_list_rules (const AdiSpelling *spelling);

/* The same for its patterns: "aguda swapped". */
char *adi_spelling_list_patterns (const AdiSpelling *spelling);
