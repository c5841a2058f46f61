#include "dictionary-builder.h"

#include "dictionary.h"

#include <math.h>
#include <string.h>

/* Absolute discounting takes this from each count, for the symbols that a shorter context saw. */
#define DISCOUNT 0.8

typedef guint Counts[ADI_N_SYMBOLS];
typedef double Chances[ADI_N_SYMBOLS];

static guint
encode_char (gunichar c)
{
  gunichar base, mark = 0;

  g_unichar_decompose (c, &base, &mark);
  return adi_letter_index (c) | (mark == ADI_COMBINING_ACUTE ? ADI_CHAR_ACUTE : 0) |
         (mark == ADI_COMBINING_DIAERESIS ? ADI_CHAR_DIAERESIS : 0) |
         (g_unichar_isupper (c) ? ADI_CHAR_CAPITAL : 0);
}

static void
add_to_block (AdiWordBlock *block, const AdiSourceWord *word, Counts *counts)
{
  guint64 own_bit = block->words + 1;
  guint context = ADI_FIRST_CONTEXT;
  const char *p = word->text;

  block->weight = word->weight;
  block->words |= own_bit;
  block->showable |= word->showable ? own_bit : 0;
  for (guint place = 0; place < word->length; place++, p = g_utf8_next_char (p)) {
    guint c = encode_char (g_utf8_get_char (p));
    guint letter = c & ADI_CHAR_LETTER;

    block->with_letter[letter] |= own_bit;
    for (guint bit = 0; bit < ADI_CHAR_BITS; bit++)
      block->chars[place][bit] |= c >> bit & 1 ? own_bit : 0;
    counts[context][letter]++;
    context = adi_context_advance (context, letter);
  }
  counts[context][ADI_WORD_EDGE]++;
}

static void
smooth_context (const Counts counts, const Chances shorter, Chances chances)
{
  double total = 0, spare = 0;

  for (guint symbol = 0; symbol < ADI_N_SYMBOLS; symbol++) {
    total += counts[symbol];
    spare += MIN (counts[symbol], DISCOUNT);
  }
  for (guint symbol = 0; symbol < ADI_N_SYMBOLS; symbol++)
    chances[symbol] = total > 0
                          ? (MAX (counts[symbol] - DISCOUNT, 0) + spare * shorter[symbol]) / total
                          : shorter[symbol];
}

/* Kneser-Ney smoothing: a shorter context counts the longer ones that saw each symbol. */
static Chances *
smooth (Counts *counts, guint n_contexts)
{
  guint n_shorter = n_contexts / ADI_N_SYMBOLS;
  Chances *chances = g_new (Chances, MAX (n_contexts, 1));
  g_autofree Counts *shorter_counts = g_new0 (Counts, MAX (n_shorter, 1));
  g_autofree Chances *shorter = NULL;

  if (n_contexts == 0) {
    for (guint symbol = 0; symbol < ADI_N_SYMBOLS; symbol++)
      chances[0][symbol] = 1.0 / ADI_N_SYMBOLS;
    return chances;
  }
  for (guint context = 0; context < n_contexts; context++)
    for (guint symbol = 0; symbol < ADI_N_SYMBOLS; symbol++)
      shorter_counts[context % MAX (n_shorter, 1)][symbol] += counts[context][symbol] > 0;
  shorter = smooth (shorter_counts, n_shorter);
  for (guint context = 0; context < n_contexts; context++)
    smooth_context (counts[context], shorter[context % MAX (n_shorter, 1)], chances[context]);
  return chances;
}

static void
encode_chances (AdiDictionary *dictionary, Counts *counts)
{
  g_autofree Chances *chances = smooth (counts, ADI_N_CONTEXTS);

  for (guint context = 0; context < ADI_N_CONTEXTS; context++)
    for (guint symbol = 0; symbol < ADI_N_SYMBOLS; symbol++)
      dictionary->chances[context][symbol] =
          MAX (1, lround (G_MAXUINT8 * sqrt (sqrt (chances[context][symbol]))));
}

GBytes *
adi_dictionary_build (const AdiSourceOptions *options, GError **error)
{
  g_autoptr (GPtrArray) words = adi_word_sources_gather (options, error);
  g_autofree Counts *counts = g_new0 (Counts, ADI_N_CONTEXTS);
  g_autofree AdiDictionary *top = g_new0 (AdiDictionary, 1);
  GByteArray *bytes;
  guint next = 0;

  if (words == NULL)
    return NULL;
  bytes = g_byte_array_new ();
  for (guint length = 0; length < G_N_ELEMENTS (top->offsets); length++) {
    gsize size = adi_word_block_get_size (length);
    AdiWordBlock *block = NULL;

    top->offsets[length] = sizeof *top + bytes->len;
    for (; next < words->len; next++) {
      const AdiSourceWord *word = words->pdata[next];

      if (word->length != length)
        break;
      if (block == NULL || block->words == G_MAXUINT64 || block->weight != word->weight) {
        g_byte_array_set_size (bytes, bytes->len + size);
        block = memset (bytes->data + bytes->len - size, 0, size);
      }
      add_to_block (block, word, counts);
      top->total_weight += word->weight;
    }
  }
  encode_chances (top, counts);
  return g_byte_array_free_to_bytes (g_byte_array_prepend (bytes, (guint8 *) top, sizeof *top));
}
