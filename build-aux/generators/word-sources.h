#pragma once

#include <glib.h>

/* Gathers the words of a dictionary from its source files. Only the build and the benchmark do. */

typedef struct {
  const char *language; /* The id of an AdiWordLanguage. */
  gboolean plain;       /* The system's list as it is: no common words and no plurals. */
  GHashTable
      *held_out; /* Optional: words to leave out with their plurals, by adi_letters_fold(). */
  GHashTable *unlisted; /* Optional: words to pass over in the built-in lists and their clues. */
} AdiSourceOptions;

typedef struct {
  char *text;
  guint length;
  guint weight;
  gboolean showable;
} AdiSourceWord;

/* An array of AdiSourceWord: by length, the heaviest first, and no two that play the same. */
GPtrArray *adi_word_sources_gather (const AdiSourceOptions *options, GError **error);

/* The lines of the system's word list, and those of the built-in lists without their headers. */
GStrv adi_word_sources_read_system_list (const char *language, GError **error);
GStrv adi_word_sources_read_built_in_lists (const char *language, GError **error);
