#pragma once

#include "hangman.h"
#include "word-list.h"

#define ADI_HIDDEN_LETTER (-1)

/* What is known of one word of a hangman secret. Letters are places in the alphabet. */
typedef struct {
  guint start; /* Its first slot in the view. */
  guint length;
  guint n_hidden;
  int letters[ADI_MAX_WORD_CHARS];
  guint32 tried; /* No hidden letter is one of these. */
  /* The wrong guesses at the whole word that have its length. */
  int refused[ADI_HANGMAN_CHANCES][ADI_MAX_WORD_CHARS];
  guint n_refused;
} AdiWordPattern;

/* An AdiWordPattern for each run of letters in the secret, as it stood after @n_turns. */
GArray *adi_word_pattern_split (const AdiView *base, guint n_turns);

/* The words of @list that the secret could be after @n_turns. The list owns them. */
GPtrArray *adi_word_pattern_filter_list (const AdiView *view, guint n_turns,
                                         const AdiWordList *list);

/* Adds 1 to the count of each letter that @word contains. */
void adi_word_count_letters (const char *word, guint counts[ADI_N_LETTERS]);

static inline gboolean
adi_letter_set_has (guint32 set, int letter)
{
  return (set >> letter & 1) != 0;
}
