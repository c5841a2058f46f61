#pragma once

#include <glib.h>

/* Gathers the words of a dictionary from its source files. Only the build and the benchmark do. */

typedef struct {
  const char *language; /* The id of an AdiWordLanguage. */
  gboolean plain;       /* The system's list as it is: no common words and no plurals. */
  GHashTable
      *held_out; /* Optional: words to leave out with their plurals, by adi_letters_fold(). */
  GHashTable *unlisted; /* Optional: words to pass over in the built-in lists and their clues. */
} AdiVocabularyOptions;

typedef struct {
  char *text;
  guint length;
  guint weight;
  gboolean showable;
} AdiVocabularyWord;

/* An array of AdiVocabularyWord: by length, the heaviest first, and no two that play the same. */
GPtrArray *adi_vocabulary_gather (const AdiVocabularyOptions *options, GError **error);

/* The lines of the system's word list, and those of the built-in lists without their headers. */
GStrv adi_vocabulary_read_system_list (const char *language, GError **error);
GStrv adi_vocabulary_read_built_in_lists (const char *language, GError **error);
