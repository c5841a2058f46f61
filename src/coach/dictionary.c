#include "config.h"

#include "dictionary.h"

#include "word-language.h"

#include <gio/gio.h>

const AdiDictionary *
adi_dictionary_get (const char *language)
{
  g_autofree char *path =
      g_strconcat (RESOURCE_PREFIX "/dictionaries/", adi_word_language_get (language)->id, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  /* An uncompressed resource points into the program itself, so the data outlives @bytes. */
  return g_bytes_get_data (bytes, NULL);
}

/* The block after @block among those of words of @length, the first for NULL, or NULL at the end.
 */
static const AdiWordBlock *
next_block (const AdiDictionary *dictionary, guint length, const AdiWordBlock *block)
{
  const char *top = (const char *) dictionary;
  const char *next = block != NULL ? (const char *) block + adi_word_block_get_size (length)
                                   : top + dictionary->offsets[length];

  return next < top + dictionary->offsets[length + 1] ? (gconstpointer) next : NULL;
}

static guint64
find_letter_at (const AdiWordBlock *block, guint place, int letter)
{
  guint64 words = G_MAXUINT64;

  for (guint bit = 0; bit < ADI_LETTER_BITS; bit++)
    words &= block->chars[place][bit] ^ (((guint64) letter >> bit & 1) - 1);
  return words;
}

static guint32
get_found_letters (const AdiWordPattern *pattern)
{
  guint32 found = 0;

  for (guint place = 0; place < pattern->length; place++)
    if (pattern->letters[place] != ADI_HIDDEN_LETTER)
      found |= 1U << pattern->letters[place];
  return found;
}

static guint64
drop_refused (const AdiWordBlock *block, const AdiWordPattern *pattern, guint64 words)
{
  for (guint i = 0; i < pattern->n_refused; i++) {
    guint64 same = words;

    for (guint place = 0; place < pattern->length; place++)
      same &= find_letter_at (block, place, pattern->refused[i][place]);
    words &= ~same;
  }
  return words;
}

/* The cheapest tests come first, since most blocks soon have no word left. */
static guint64
find_words (const AdiWordBlock *block, const AdiWordPattern *pattern, guint32 found)
{
  guint64 words = block->words;

  for (guint32 left = found; left != 0; left &= left - 1)
    words &= block->with_letter[__builtin_ctz (left)];
  for (guint32 left = pattern->tried & ~found; left != 0; left &= left - 1)
    words &= ~block->with_letter[__builtin_ctz (left)];
  for (guint place = 0; place < pattern->length && words != 0; place++)
    if (pattern->letters[place] != ADI_HIDDEN_LETTER)
      words &= find_letter_at (block, place, pattern->letters[place]);
  for (guint place = 0; place < pattern->length && words != 0; place++)
    if (pattern->letters[place] == ADI_HIDDEN_LETTER)
      for (guint32 left = found; left != 0; left &= left - 1)
        words &= ~find_letter_at (block, place, __builtin_ctz (left));
  return drop_refused (block, pattern, words);
}

AdiWordTally
adi_dictionary_tally (const AdiDictionary *dictionary, const AdiWordPattern *pattern)
{
  guint32 found = get_found_letters (pattern);
  const AdiWordBlock *block = NULL;
  AdiWordTally tally = { 0 };

  while ((block = next_block (dictionary, pattern->length, block)) != NULL) {
    guint64 words = find_words (block, pattern, found);

    if (words == 0)
      continue;
    tally.count += __builtin_popcountll (words);
    tally.weight += __builtin_popcountll (words) * block->weight;
    for (int letter = 0; letter < ADI_N_LETTERS; letter++) {
      guint count = __builtin_popcountll (words & block->with_letter[letter]);

      tally.with_letter[letter] += count;
      tally.weight_with_letter[letter] += count * block->weight;
    }
  }
  return tally;
}

static int
get_char (const AdiWordBlock *block, guint place, guint index)
{
  int c = 0;

  for (guint bit = 0; bit < ADI_CHAR_BITS; bit++)
    c |= (int) (block->chars[place][bit] >> index & 1) << bit;
  return c;
}

void
adi_dictionary_collect (const AdiDictionary *dictionary, const AdiWordPattern *pattern,
                        AdiFewWords *few)
{
  guint32 found = get_found_letters (pattern);
  const AdiWordBlock *block = NULL;

  few->count = 0;
  few->length = pattern->length;
  while ((block = next_block (dictionary, pattern->length, block)) != NULL) {
    guint64 words = find_words (block, pattern, found);

    for (; words != 0 && few->count < ADI_FEW_WORDS; words &= words - 1, few->count++) {
      few->weights[few->count] = block->weight;
      for (guint place = 0; place < pattern->length; place++)
        few->letters[few->count][place] =
            get_char (block, place, __builtin_ctzll (words)) & ADI_CHAR_LETTER;
    }
  }
}

static char *
spell_word (const AdiWordBlock *block, guint length, guint index)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (guint place = 0; place < length; place++) {
    int c = get_char (block, place, index);
    gunichar capital = g_utf8_get_char (adi_letter_get_text (c & ADI_CHAR_LETTER));

    g_string_append_unichar (word, c & ADI_CHAR_CAPITAL ? capital : g_unichar_tolower (capital));
    if (c & ADI_CHAR_ACUTE)
      g_string_append_unichar (word, ADI_COMBINING_ACUTE);
    if (c & ADI_CHAR_DIAERESIS)
      g_string_append_unichar (word, ADI_COMBINING_DIAERESIS);
  }
  return g_utf8_normalize (word->str, -1, G_NORMALIZE_NFC);
}

GStrv
adi_dictionary_list (const AdiDictionary *dictionary, const AdiWordPattern *pattern, guint limit)
{
  guint32 found = get_found_letters (pattern);
  const AdiWordBlock *block = NULL;
  GPtrArray *list = g_ptr_array_new ();

  while (list->len < limit && (block = next_block (dictionary, pattern->length, block)) != NULL) {
    guint64 words = find_words (block, pattern, found) & block->showable;

    for (; words != 0 && list->len < limit; words &= words - 1)
      g_ptr_array_add (list, spell_word (block, pattern->length, __builtin_ctzll (words)));
  }
  g_ptr_array_add (list, NULL);
  return (GStrv) g_ptr_array_free (list, FALSE);
}
