#include "hangman-player.h"

/* The forward-backward algorithm, over the symbols that each place still allows. Three edges come
 * before the word and one after it. */

#define N_BEFORE 3
#define MAX_PLACES (N_BEFORE + ADI_MAX_WORD_CHARS + 1)

typedef struct {
  guint n_symbols;
  guint8 symbols[ADI_N_LETTERS];
  /* A state picks one symbol for this place and for each of the two before it. */
  guint n_states;
  double *forward;  /* The chance of reaching each state. */
  double *backward; /* The chance of going on from it to the end. */
} Place;

static void
allow_symbols (Place *place, const AdiWordPattern *pattern, int index)
{
  place->n_symbols = 0;
  if (index < 0 || index == (int) pattern->length)
    place->symbols[place->n_symbols++] = ADI_WORD_EDGE;
  else if (pattern->letters[index] != ADI_HIDDEN_LETTER)
    place->symbols[place->n_symbols++] = pattern->letters[index];
  else
    for (int letter = 0; letter < ADI_N_LETTERS; letter++)
      if (!adi_letter_set_has (pattern->tried, letter))
        place->symbols[place->n_symbols++] = letter;
}

static double
decode_chance (guint8 code)
{
  double square = code * code * (1.0 / (G_MAXUINT8 * G_MAXUINT8));

  return square * square;
}

/* Carries the chances between the states of @place and those of the place before it. */
static void
link_states (const AdiDictionary *dictionary, const Place *place, gboolean forwards)
{
  const Place *one = place - 1, *two = place - 2, *three = place - 3;
  guint from = 0;

  for (guint a = 0; a < three->n_symbols; a++) {
    guint to = 0;

    for (guint b = 0; b < two->n_symbols; b++) {
      guint pair = adi_context_advance (three->symbols[a], two->symbols[b]);

      for (guint c = 0; c < one->n_symbols; c++, from++, to += place->n_symbols) {
        const guint8 *codes = dictionary->chances[pair * ADI_N_SYMBOLS + one->symbols[c]];
        double reached = one->forward[from], ahead = 0;

        if (forwards) {
          for (guint d = 0; d < place->n_symbols; d++)
            place->forward[to + d] += reached * decode_chance (codes[place->symbols[d]]);
        } else {
          for (guint d = 0; d < place->n_symbols; d++)
            ahead += place->backward[to + d] * decode_chance (codes[place->symbols[d]]);
          one->backward[from] = ahead;
        }
      }
    }
  }
}

/* The places are taken as independent, which is close enough to rank the letters. */
static void
add_place (const Place *place, double total, double chances[ADI_N_LETTERS])
{
  for (guint i = 0; i < place->n_symbols; i++) {
    double *chance = &chances[place->symbols[i]];
    double here = 0;

    for (guint state = i; state < place->n_states; state += place->n_symbols)
      here += place->forward[state] * place->backward[state];
    *chance += (1 - *chance) * here / total;
  }
}

double
adi_letter_model_judge (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                        double chances[ADI_N_LETTERS])
{
  Place places[MAX_PLACES];
  guint last = N_BEFORE + pattern->length;
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);
  double total;

  g_assert (last >= N_BEFORE && last < MAX_PLACES);
  for (guint i = 0; i <= last; i++) {
    Place *place = &places[i];

    allow_symbols (place, pattern, (int) i - N_BEFORE);
    place->n_states =
        i < N_BEFORE ? 1 : place[-2].n_symbols * place[-1].n_symbols * place->n_symbols;
    place->forward = g_new0 (double, 2 * place->n_states);
    place->backward = place->forward + place->n_states;
    g_ptr_array_add (memory, place->forward);
    if (i < N_BEFORE)
      place->forward[0] = 1;
    else
      link_states (dictionary, place, TRUE);
  }

  for (guint state = 0; state < places[last].n_states; state++)
    places[last].backward[state] = 1;
  for (guint i = last; i >= N_BEFORE; i--)
    link_states (dictionary, &places[i], FALSE);
  total = places[N_BEFORE - 1].backward[0];

  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    chances[letter] = 0;
  for (guint i = 0; i < pattern->length && total > 0; i++)
    if (pattern->letters[i] == ADI_HIDDEN_LETTER)
      add_place (&places[N_BEFORE + i], total, chances);
  return total;
}

/* At each step, only this many letters are tried: those that miss least. */
#define WIDTH 3

/* A set of words has a bit for each. */
typedef struct {
  const AdiFewWords *words;
  guint64 with_letter[ADI_N_LETTERS];
  /* By letter and word, the words that get the same reply to that letter. */
  guint64 alike[ADI_N_LETTERS][ADI_FEW_WORDS];
} Endgame;

static void
fill_letter (Endgame *endgame, int letter)
{
  const AdiFewWords *words = endgame->words;
  guint64 at[ADI_MAX_WORD_CHARS] = { 0 };

  for (guint place = 0; place < words->length; place++) {
    for (guint i = 0; i < words->count; i++)
      at[place] |= (guint64) (words->letters[i][place] == letter) << i;
    endgame->with_letter[letter] |= at[place];
  }
  for (guint i = 0; i < words->count; i++) {
    endgame->alike[letter][i] = G_MAXUINT64;
    for (guint place = 0; place < words->length; place++)
      endgame->alike[letter][i] &= at[place] >> i & 1 ? at[place] : ~at[place];
  }
}

static guint
weigh (const Endgame *endgame, guint64 set)
{
  guint weight = 0;

  for (; set != 0; set &= set - 1)
    weight += endgame->words->weights[__builtin_ctzll (set)];
  return weight;
}

/* Takes out the letter that misses least, or returns -1. Those at G_MAXUINT are out already. */
static int
take_letter (guint misses[ADI_N_LETTERS])
{
  int best = 0;

  for (int letter = 1; letter < ADI_N_LETTERS; letter++)
    if (misses[letter] < misses[best])
      best = letter;
  if (misses[best] == G_MAXUINT)
    return -1;
  misses[best] = G_MAXUINT;
  return best;
}

static guint find_loss (const Endgame *endgame, guint64 set, guint chances, guint limit, int *best);

/* The weight lost by playing @letter next, counted no further than @limit. */
static guint
try_letter (const Endgame *endgame, guint64 set, guint chances, guint limit, int letter)
{
  guint64 hits = set & endgame->with_letter[letter];
  guint loss = find_loss (endgame, set & ~hits, chances - 1, limit, NULL);

  while (hits != 0 && loss < limit) {
    guint64 part = hits & endgame->alike[letter][__builtin_ctzll (hits)];

    loss += find_loss (endgame, part, chances, limit - loss, NULL);
    hits &= ~part;
  }
  return loss;
}

/* The least weight lost, if that is below @limit, and then @best gets the letter for it. */
static guint
find_loss (const Endgame *endgame, guint64 set, guint chances, guint limit, int *best)
{
  guint misses[ADI_N_LETTERS];

  if (chances == 0)
    return weigh (endgame, set);
  /* Each miss rules out a word at least. */
  if (adi_count_bits (set) <= chances)
    return 0;

  for (int letter = 0; letter < ADI_N_LETTERS; letter++) {
    gboolean splits = (set & ~endgame->alike[letter][__builtin_ctzll (set)]) != 0;

    misses[letter] = splits ? weigh (endgame, set & ~endgame->with_letter[letter]) : G_MAXUINT;
    /* What cannot miss is free. */
    if (misses[letter] == 0 && best == NULL)
      return try_letter (endgame, set, chances, limit, letter);
  }
  for (guint tries = 0; tries < (best != NULL ? ADI_N_LETTERS : WIDTH) && limit > 0; tries++) {
    int letter = take_letter (misses);
    guint loss = letter >= 0 ? try_letter (endgame, set, chances, limit, letter) : limit;

    if (loss < limit && best != NULL)
      *best = letter;
    limit = MIN (limit, loss);
  }
  return limit;
}

int
adi_endgame_choose (const AdiFewWords *words, guint chances, int favourite)
{
  Endgame endgame = { .words = words };
  guint64 all = G_MAXUINT64 >> (ADI_FEW_WORDS - words->count);
  guint loss;

  for (int letter = 0; letter < ADI_N_LETTERS; letter++)
    fill_letter (&endgame, letter);
  loss = try_letter (&endgame, all, chances, G_MAXUINT, favourite);
  if (loss > 0)
    find_loss (&endgame, all, chances, loss, &favourite);
  return favourite;
}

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

  /* A beginner knows which letters are common, roughly, and nothing of words. */
  if (strategy->rival == ADI_RIVAL_BEGINNER) {
    score_by_frequency (dictionary, scores);
    for (int letter = 0; letter < ADI_N_LETTERS; letter++)
      scores[letter] *= g_rand_double (rand);
  } else if (!score_known_words (strategy->known_words, view, scores)) {
    return g_strdup (
        adi_letter_get_text (choose_by_dictionary (strategy->rival, dictionary, view)));
  }
  return g_strdup (adi_letter_get_text (pick_letter (view, scores)));
}
