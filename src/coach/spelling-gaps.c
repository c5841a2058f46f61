#include "spelling-gaps.h"

#include "letters.h"

#define DOUBTFUL_LETTERS "bvhgjyczsñüáéíóú"
/* With fewer words, any letter may be in them all by chance. */
#define MIN_WORDS_FOR_FOCUS 4

/* The places of @word's letters that are among @letters, or of them all for NULL. */
static guint64
find_places (const char *word, const char *letters)
{
  guint64 places = 0;

  for (guint place = 0; *word != '\0'; word = g_utf8_next_char (word), place++) {
    gunichar c = g_unichar_tolower (g_utf8_get_char (word));

    if (adi_letter_index (c) >= 0 && (letters == NULL || g_utf8_strchr (letters, -1, c) != NULL))
      places |= ADI_BIT (place);
  }
  return places;
}

const char *
adi_word_list_find_focus (const AdiWordList *list)
{
  /* The rarest first, since a list on Ñ may well have an S in most of its words. */
  static const char *const foci[] = { "ñ", "áéíóú", "h", "bv", "uü", "gj", "ly", "csz" };
  guint size = adi_word_list_get_size (list);

  for (gsize i = 0; i < G_N_ELEMENTS (foci) && size >= MIN_WORDS_FOR_FOCUS; i++) {
    guint with = 0;

    for (guint j = 0; j < size; j++)
      with += find_places (adi_word_list_get (list, j)->word, foci[i]) != 0;
    if (with * 10 >= size * 9)
      return foci[i];
  }
  return NULL;
}

static guint64
pick_one (guint64 places, GRand *rand)
{
  for (int skipped = g_rand_int_range (rand, 0, __builtin_popcountll (places)); skipped > 0;
       skipped--)
    places &= places - 1;
  return places & -places;
}

guint64
adi_entry_choose_gaps (const AdiEntry *entry, const char *focus, AdiLevel level, GRand *rand)
{
  static const int letters_per_gap[ADI_N_LEVELS] = { 6, 3, 2 };
  gboolean bare = *entry->clue == '\0' && *entry->picture == '\0';
  guint64 letters = find_places (entry->word, NULL);
  guint64 doubtful = find_places (entry->word, DOUBTFUL_LETTERS);
  guint64 gaps = focus != NULL ? find_places (entry->word, focus) : 0;
  int n_letters = __builtin_popcountll (letters);
  int wanted = MAX (1, n_letters / (letters_per_gap[level] + bare));

  while (__builtin_popcountll (gaps) > (n_letters + 1) / 2)
    gaps &= ~pick_one (gaps, rand);
  /* With nothing else to go by, the first letter is the best lead. */
  if (bare)
    letters &= letters - 1;
  while (__builtin_popcountll (gaps) < wanted) {
    guint64 open = letters & ~gaps;
    guint64 apart = open & ~(gaps << 1 | gaps >> 1);

    open = apart != 0 ? apart : open;
    gaps |= pick_one (gaps == 0 && (open & doubtful) != 0 ? open & doubtful : open, rand);
  }
  return gaps;
}
