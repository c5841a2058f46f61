#include "hangman-player.h"

#include "letter-model.h"

/* The words that no dictionary has weigh this much, as a share of the dictionary's weight. */
#define UNKNOWN_WORDS_SHARE 0.05
/* With more words to choose from, the letter model hardly changes the choice. */
#define MAX_WORDS_FOR_MODEL 8

/* Each of these adds up a score for each letter. */

static void
score_by_frequency (const AdiDictionary *dictionary, double scores[ADI_N_LETTERS])
{
  AdiWordPattern any_word = { .length = 4 };
  AdiWordTally tally;

  for (guint i = 0; i < any_word.length; i++)
    any_word.letters[i] = ADI_HIDDEN_LETTER;
  tally = adi_dictionary_tally (dictionary, &any_word);
  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    scores[letter] += (double) tally.with_letter[letter] / tally.count;
}

/* A beginner knows which letters are common, roughly, and nothing of words. */
static void
score_as_beginner (const AdiDictionary *dictionary, GRand *rand, double scores[ADI_N_LETTERS])
{
  score_by_frequency (dictionary, scores);
  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    scores[letter] *= g_rand_double (rand);
}

static gboolean
score_known_words (const AdiWordList *list, const AdiView *view, double scores[ADI_N_LETTERS])
{
  g_autoptr (GPtrArray) words =
      adi_word_pattern_filter_list (view, adi_view_count_turns (view), list);
  guint counts[ADI_N_LETTERS] = { 0 };

  for (guint i = 0; i < words->len; i++)
    adi_word_count_letters (words->pdata[i], counts);
  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    scores[letter] += counts[letter];
  return words->len > 0;
}

/* The chance that the word hides each letter, if every dictionary word is as likely as the next. */
static void
judge_plainly (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
               double chances[ADI_N_LETTERS])
{
  AdiWordTally tally = adi_dictionary_tally (dictionary, pattern);

  if (tally.count == 0)
    score_by_frequency (dictionary, chances);
  else
    for (int letter = 0; letter < ADI_N_LETTERS; letter++)
      chances[letter] = (double) tally.with_letter[letter] / tally.count;
}

/* The same, knowing that children pick common words, and sometimes one that is in no dictionary. */
static void
judge_fully (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
             double chances[ADI_N_LETTERS])
{
  AdiWordTally tally = adi_dictionary_tally (dictionary, pattern);
  double unknown = 0;

  if (tally.count <= MAX_WORDS_FOR_MODEL)
    unknown = UNKNOWN_WORDS_SHARE * dictionary->total_weight *
              adi_letter_model_judge (dictionary, pattern, chances);
  for (int letter = 0; letter < ADI_N_LETTERS && tally.weight + unknown > 0; letter++)
    chances[letter] =
        (tally.weight_with_letter[letter] + unknown * chances[letter]) / (tally.weight + unknown);
}

/* The chance that some word of the secret hides each letter. */
static void
score_dictionary_words (AdiRival rival, const AdiDictionary *dictionary, const AdiView *view,
                        double scores[ADI_N_LETTERS])
{
  g_autoptr (GArray) patterns = adi_word_pattern_split (view, adi_view_count_turns (view));

  for (guint i = 0; i < patterns->len; i++) {
    const AdiWordPattern *pattern = &g_array_index (patterns, AdiWordPattern, i);
    double chances[ADI_N_LETTERS] = { 0 };

    if (pattern->n_hidden == 0)
      continue;
    (rival == ADI_RIVAL_GOOD ? judge_plainly : judge_fully) (dictionary, pattern, chances);
    for (int letter = 0; letter < ADI_N_LETTERS; letter++)
      scores[letter] += (1 - scores[letter]) * chances[letter];
  }
}

char *
adi_hangman_player_choose (const AdiStrategy *strategy, const AdiDictionary *dictionary,
                           const AdiView *view, GRand *rand)
{
  guint32 tried = adi_hangman_view (view)->tried;
  double scores[ADI_N_LETTERS] = { 0 };
  int best = -1;

  if (strategy->rival == ADI_RIVAL_BEGINNER)
    score_as_beginner (dictionary, rand, scores);
  else if (!score_known_words (strategy->known_words, view, scores))
    score_dictionary_words (strategy->rival, dictionary, view, scores);

  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    if (!adi_letter_set_has (tried, letter) && (best < 0 || scores[letter] > scores[best]))
      best = letter;
  /* A person's replies can use up the alphabet and still leave a blank. */
  return g_strdup (adi_letter_get_text (MAX (best, 0)));
}
