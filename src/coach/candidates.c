#include "candidates.h"

#include "dictionary.h"

#include <string.h>

guint
adi_candidates_count_words (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  g_autoptr (GPtrArray) known = adi_word_pattern_filter_list (view, n_turns, strategy->known_words);
  g_autoptr (GArray) patterns = adi_word_pattern_split (view, n_turns);
  guint count = 0;

  if (known->len > 0)
    return known->len;
  for (guint i = 0; i < patterns->len; i++) {
    const AdiWordPattern *pattern = &g_array_index (patterns, AdiWordPattern, i);
    AdiWordTally tally = adi_dictionary_tally (adi_dictionary_get (strategy->language), pattern);

    if (pattern->n_hidden > 0)
      count += MAX (tally.count, 1);
  }
  return MAX (count, 1);
}

gboolean
adi_candidates_include_secret (const AdiStrategy *strategy, const AdiView *view)
{
  g_autoptr (GPtrArray) known = adi_word_pattern_filter_list (view, 0, strategy->known_words);
  g_autoptr (GArray) patterns = adi_word_pattern_split (view, 0);

  if (known->len > 0)
    return g_ptr_array_find_with_equal_func (known, view->secret, g_str_equal, NULL);
  for (guint i = 0; i < patterns->len; i++) {
    AdiWordPattern *pattern = &g_array_index (patterns, AdiWordPattern, i);

    for (guint j = 0; j < pattern->length; j++)
      pattern->letters[j] = adi_letter_index (adi_hangman_view (view)->slots[pattern->start + j]);
    pattern->n_hidden = 0;
    if (adi_dictionary_tally (adi_dictionary_get (strategy->language), pattern).count == 0)
      return FALSE;
  }
  return TRUE;
}

static void
describe_known_words (AdiWordCandidates *candidates, const AdiView *view, const GPtrArray *words)
{
  candidates->known = TRUE;
  candidates->length = adi_hangman_view (view)->length;
  candidates->count = words->len;
  candidates->examples = g_new0 (char *, ADI_MAX_EXAMPLES + 1);
  for (guint i = 0; i < words->len; i++) {
    adi_word_count_letters (words->pdata[i], candidates->with_letter);
    if (i < ADI_MAX_EXAMPLES)
      candidates->examples[i] = g_strdup (words->pdata[i]);
  }
}

static void
describe_dictionary_words (AdiWordCandidates *candidates, const AdiDictionary *dictionary,
                           const GArray *patterns)
{
  const AdiWordPattern *pattern = &g_array_index (patterns, AdiWordPattern, 0);
  AdiWordTally tally;

  for (guint i = 1; i < patterns->len; i++)
    if (g_array_index (patterns, AdiWordPattern, i).n_hidden > pattern->n_hidden)
      pattern = &g_array_index (patterns, AdiWordPattern, i);
  tally = adi_dictionary_tally (dictionary, pattern);
  candidates->start = pattern->start;
  candidates->length = pattern->length;
  candidates->count = tally.count;
  memcpy (candidates->with_letter, tally.with_letter, sizeof tally.with_letter);
  candidates->examples = adi_dictionary_list (dictionary, pattern, ADI_MAX_EXAMPLES);
}

AdiWordCandidates *
adi_candidates_find_words (const AdiStrategy *strategy, const AdiView *view, guint n_turns)
{
  g_autoptr (GPtrArray) known = adi_word_pattern_filter_list (view, n_turns, strategy->known_words);
  g_autoptr (GArray) patterns = adi_word_pattern_split (view, n_turns);
  AdiWordCandidates *candidates = g_new0 (AdiWordCandidates, 1);

  if (known->len > 0)
    describe_known_words (candidates, view, known);
  else
    describe_dictionary_words (candidates, adi_dictionary_get (strategy->language), patterns);
  return candidates;
}

void
adi_word_candidates_free (AdiWordCandidates *candidates)
{
  g_strfreev (candidates->examples);
  g_free (candidates);
}
