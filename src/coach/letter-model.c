#include "letter-model.h"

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
