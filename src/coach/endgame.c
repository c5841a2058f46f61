#include "endgame.h"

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
  if ((guint) __builtin_popcountll (set) <= chances)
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
