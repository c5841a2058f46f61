#include "hangman-player.h"

#include "endgame.h"
#include "letter-model.h"

/* The words that no dictionary has weigh this much, as a share of the dictionary's weight. */
#define UNKNOWN_WORDS_SHARE 0.05
/* With more words to choose from, the letter model hardly changes the choice. */
#define MAX_WORDS_FOR_MODEL 8

/* The share of short words that have each letter: they are few, so this is quick. */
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

static gboolean
has_sure_letter (const AdiWordTally *tally, guint32 tried)
{
  for (int letter = 0; letter < ADI_N_LETTERS && tally->count > 0; letter++)
    if (tally->with_letter[letter] == tally->count && !adi_letter_set_has (tried, letter))
      return TRUE;
  return FALSE;
}

/* The same, knowing that children pick common words, and sometimes one that is in no dictionary.
 * Returns how many words there are to plan among: none when a letter is in them all. */
static guint
judge_fully (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
             double chances[ADI_N_LETTERS])
{
  AdiWordTally tally = adi_dictionary_tally (dictionary, pattern);
  gboolean sure = has_sure_letter (&tally, pattern->tried);
  double unknown = 0;

  if (!sure && tally.count <= MAX_WORDS_FOR_MODEL)
    unknown = UNKNOWN_WORDS_SHARE * dictionary->total_weight *
              adi_letter_model_judge (dictionary, pattern, chances);
  for (int letter = 0; letter < ADI_N_LETTERS && tally.weight + unknown > 0; letter++)
    chances[letter] =
        (tally.weight_with_letter[letter] + unknown * chances[letter]) / (tally.weight + unknown);
  return sure ? 0 : tally.count;
}

static int
pick_letter (const AdiView *view, const double scores[ADI_N_LETTERS])
{
  guint32 tried = adi_hangman_view (view)->tried;
  int best = -1;

  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    if (!adi_letter_set_has (tried, letter) && (best < 0 || scores[letter] > scores[best]))
      best = letter;
  /* A person's replies can use up the alphabet and still leave a blank. */
  return MAX (best, 0);
}

/* The letter most likely to be in some word of the secret, unless planning finds a safer one. */
static int
choose_by_dictionary (AdiRival rival, const AdiDictionary *dictionary, const AdiView *view)
{
  g_autoptr (GArray) patterns = adi_word_pattern_split (view, adi_view_count_turns (view));
  guint chances_left = ADI_HANGMAN_CHANCES - adi_hangman_view (view)->misses;
  double scores[ADI_N_LETTERS] = { 0 };
  const AdiWordPattern *open = NULL;
  guint n_open = 0, n_words = 0;
  AdiFewWords words;

  for (guint i = 0; i < patterns->len; i++) {
    double chances[ADI_N_LETTERS] = { 0 };

    if (g_array_index (patterns, AdiWordPattern, i).n_hidden == 0)
      continue;
    open = &g_array_index (patterns, AdiWordPattern, i);
    n_open++;
    if (rival == ADI_RIVAL_GOOD)
      judge_plainly (dictionary, open, chances);
    else
      n_words = judge_fully (dictionary, open, chances);
    for (int letter = 0; letter < ADI_N_LETTERS; letter++)
      scores[letter] += (1 - scores[letter]) * chances[letter];
  }

  if (n_open != 1 || chances_left == 0 || n_words <= chances_left || n_words > ADI_FEW_WORDS)
    return pick_letter (view, scores);
  adi_dictionary_collect (dictionary, open, &words);
  return adi_endgame_choose (&words, chances_left, pick_letter (view, scores));
}

char *
adi_hangman_player_choose (const AdiStrategy *strategy, const AdiDictionary *dictionary,
                           const AdiView *view, GRand *rand)
{
  double scores[ADI_N_LETTERS] = { 0 };

  if (strategy->rival == ADI_RIVAL_BEGINNER)
    score_as_beginner (dictionary, rand, scores);
  else if (!score_known_words (strategy->known_words, view, scores))
    return g_strdup (
        adi_letter_get_text (choose_by_dictionary (strategy->rival, dictionary, view)));
  return g_strdup (adi_letter_get_text (pick_letter (view, scores)));
}
