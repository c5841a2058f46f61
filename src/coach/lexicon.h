#pragma once

#include <glib.h>

/* Every form of every word of a language. build-aux/make-lexicon.py writes it, and it is searched
 * in place, from any thread. Words are clean text in lower case. */

/* How likely a teacher is to mean a form. */
typedef enum {
  ADI_USE_NONE,
  ADI_USE_NAME,
  ADI_USE_RARE,       /* Rude, seldom meant, or conjugated for vos. */
  ADI_USE_CONJUGATED, /* Or derived in some other way. */
  ADI_USE_LISTED,     /* An entry of the dictionary, its plural or its feminine. */
  ADI_USE_COMMON,     /* In a built-in list or clue. */
} AdiWordUse;

/* The real words that differ from @word in accents, Ü or Ñ at most, each to its AdiWordUse. */
GHashTable *adi_lexicon_find (const char *language, const char *word);

AdiWordUse adi_lexicon_get_use (const char *language, const char *word);

typedef enum {
  ADI_NOTE_SPELLINGS = '=', /* Its other valid spellings. */
  ADI_NOTE_SOUND = '~',     /* A word that stands for its sound, where no rule tells that. */
  ADI_NOTE_ARTICLE = '<',   /* Empty. */
} AdiWordNote;

/* NULL if @word has no such note. */
GStrv adi_lexicon_get_note (const char *language, AdiWordNote note, const char *word);

/* @word without accents or diaereses, and with N for Ñ. */
char *adi_lexicon_strip_marks (const char *word);
