#pragma once

#include "game-coach.h"
#include "hangman.h"

/* The words that are still possible after the first @n_turns of a view. Of @strategy, only the
 * language and the known words count. Any thread may call these. */

/* Counts the known words or else the dictionary's. It is at least 1, since
 * the secret may be in neither, and a phrase adds up the counts of its unfinished words. */
guint adi_candidates_count_words (const AdiStrategy *strategy, const AdiView *view, guint n_turns);

/* Whether the secret of a finished round was among the words counted. */
gboolean adi_candidates_include_secret (const AdiStrategy *strategy, const AdiView *view);

#define ADI_MAX_EXAMPLES 5

/* The words that fit some slots of a hangman view: all the slots, except when a phrase is looked up
 * in the dictionary, where they are those of its word with the most hidden letters. */
typedef struct {
  guint start;
  guint length;
  gboolean known; /* They are known words, so the secret is among them. */
  guint count;    /* The dictionary may have none. */
  guint with_letter[ADI_N_LETTERS];
  /* The likeliest first, and never a rude word from the dictionary. Its plurals are made by rule
   * and only the safe ones are shown, so this may be empty while the count is not 0. */
  GStrv examples;
} AdiWordCandidates;

AdiWordCandidates *adi_candidates_find_words (const AdiStrategy *strategy, const AdiView *view,
                                              guint n_turns);
void adi_word_candidates_free (AdiWordCandidates *candidates);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiWordCandidates, adi_word_candidates_free)
