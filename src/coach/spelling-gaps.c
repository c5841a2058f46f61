#include "spelling-gaps.h"

#include "config.h"
#include "dealer.h"
#include "letters.h"
#include "syllables.h"
#include "word-language.h"

#include <gio/gio.h>
#include <string.h>

#define DOUBTFUL_LETTERS "bvhgjyczsñüáéíóú"
/* With fewer words, any letter may be in them all by chance. */
#define MIN_WORDS_FOR_FOCUS 4
#define MAX_WORDS 20
/* Sayings take two lines or more, so fewer of them fill a page. */
#define MAX_CHARS 260
#define TRIES 10
#define BLANK '_'
#define ENYE '~'

typedef struct {
  GArray *words; /* Of AdiGappedWord. */
  const AdiWordLanguage *language;
  gboolean has_bare_vowels; /* Some word's only gap is its first letter, a vowel. */
} Sheet;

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

static guint64
propose_gaps (const AdiEntry *entry, const char *focus, AdiLevel level, GRand *rand)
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

/* Whether the character at @place and the next make one sound: LL, or a silent H and its vowel. */
static gboolean
opens_pair (const char *word, guint place)
{
  const char *p = g_utf8_offset_to_pointer (word, place);
  gunichar next = adi_drop_accent (g_unichar_tolower (g_utf8_get_char (g_utf8_next_char (p))));

  return g_ascii_strncasecmp (p, "ll", 2) == 0 ||
         (place == 0 && g_ascii_tolower (*p) == 'h' && g_utf8_strchr ("aeiou", -1, next) != NULL);
}

gboolean
adi_gapped_word_shares_blank (const AdiGappedWord *word, guint place)
{
  return place > 0 && (word->gaps >> (place - 1) & 3) == 3 &&
         opens_pair (word->entry->word, place - 1);
}

/* What a reader sees, in a byte for each letter or blank: capitals with no accent, and a space for
 * any sign. */
static char *
get_look (const char *text, guint64 gaps)
{
  AdiGappedWord word = { &(AdiEntry){ .word = text }, gaps };
  GString *look = g_string_new (NULL);

  for (guint place = 0; *text != '\0'; text = g_utf8_next_char (text), place++) {
    int index = adi_letter_index (g_utf8_get_char (text));
    const char *letter = index >= 0 ? adi_letter_get_text (index) : " ";

    if (!(gaps >> place & 1))
      g_string_append_c (look, letter[1] == '\0' ? *letter : ENYE);
    else if (!adi_gapped_word_shares_blank (&word, place))
      g_string_append_c (look, BLANK);
  }
  return g_string_free (look, FALSE);
}

/* The looks of the rude words of @language. One that ends in a space takes any ending. */
static const GPtrArray *
get_rude_words (const AdiWordLanguage *language)
{
  static GPtrArray *loaded[ADI_N_WORD_LANGUAGES];
  GPtrArray **slot = &loaded[language - adi_word_languages];

  if (g_once_init_enter (slot)) {
    g_autofree char *path =
        g_strconcat (RESOURCE_PREFIX "/dictionaries/", language->id, ".rude", NULL);
    g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
    g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
    GPtrArray *words = g_ptr_array_new ();

    for (char **line = lines; *line != NULL; line++)
      if (*g_strstrip (*line) != '\0' && **line != '#')
        g_ptr_array_add (words, get_look (*line, 0));
    g_once_init_leave (slot, words);
  }
  return *slot;
}

/* Whether the blanks of @look can be filled to give @word, each with a letter or a digraph. */
static gboolean
fits (const char *look, const char *word)
{
  if (g_str_equal (word, " "))
    return TRUE;
  if (*look == '\0' || *word == '\0' || (*look != BLANK && *look != *word))
    return *look == *word;
  return fits (look + 1, word + 1) ||
         (*look == BLANK &&
          (g_str_has_prefix (word, "LL") || g_str_has_prefix (word, "RR") ||
           g_str_has_prefix (word, "CH") || (*word == 'H' && word[1] != '\0')) &&
          fits (look + 1, word + 2));
}

/* A child may fill the blanks of one word, read across them, or read what stands between two: the
 * end of «vehículo». The @whole word is the teacher's own choice. */
static gboolean
part_suggests_rude (const char *look, const char *whole, const AdiWordLanguage *language)
{
  const GPtrArray *rude_words = get_rude_words (language);
  g_auto (GStrv) pieces = g_strsplit (look, (char[]){ BLANK, '\0' }, -1);
  g_autofree char *across = g_strjoinv ("", pieces);

  for (guint i = 0; i < rude_words->len; i++) {
    const char *rude = rude_words->pdata[i];

    if ((fits (look, rude) || fits (across, rude) ||
         g_strv_contains ((const char *const *) pieces, rude)) &&
        !fits (whole, rude))
      return TRUE;
  }
  return FALSE;
}

/* The children know the rude words of their own language, whichever the list is in. */
static gboolean
suggests_rude (const char *look, const char *word, const AdiWordLanguage *language)
{
  const AdiWordLanguage *own = adi_word_language_get (NULL);
  g_autofree char *whole = get_look (word, 0);
  g_auto (GStrv) parts = g_strsplit (look, " ", -1);
  g_auto (GStrv) wholes = g_strsplit (whole, " ", -1);

  for (guint i = 0; parts[i] != NULL && wholes[i] != NULL; i++)
    if (strchr (parts[i], BLANK) != NULL &&
        (part_suggests_rude (parts[i], wholes[i], own) ||
         (language != own && part_suggests_rude (parts[i], wholes[i], language))))
      return TRUE;
  return FALSE;
}

/* Half of LL is no gap. Beside words that lack a vowel, one for an H alone would give it away. */
static guint64
join_pairs (const char *word, guint64 gaps, gboolean hides_h)
{
  for (guint place = 0; place < (guint) g_utf8_strlen (word, -1); place++)
    if ((gaps >> place & 3) != 0 && opens_pair (word, place) &&
        (place > 0 || hides_h || g_ascii_tolower (*word) != 'h'))
      gaps |= ADI_BIT (place) | ADI_BIT (place + 1);
  return gaps;
}

/* Gives the word at @index the @wanted gaps, unless they are rude or it then looks like another of
 * the @sheet. With @strict, no other may even fill them. */
static gboolean
try_gaps (const Sheet *sheet, guint index, guint64 wanted, gboolean strict)
{
  AdiGappedWord *word = &g_array_index (sheet->words, AdiGappedWord, index);
  guint64 gaps = join_pairs (word->entry->word, wanted, sheet->has_bare_vowels);
  g_autofree char *look = get_look (word->entry->word, gaps);
  /* Where a first blank may be two letters, a child tries any two. */
  g_autofree char *wider = g_strdup_printf ("%c%s", BLANK, look);

  for (guint i = 0; i < sheet->words->len; i++) {
    const AdiGappedWord *other = &g_array_index (sheet->words, AdiGappedWord, i);
    g_autofree char *other_look = get_look (other->entry->word, strict ? 0 : other->gaps);

    if (i != index && (strict ? fits (look, other_look) : g_str_equal (look, other_look)))
      return FALSE;
  }
  if (suggests_rude (look, word->entry->word, sheet->language) ||
      (sheet->has_bare_vowels && suggests_rude (wider, word->entry->word, sheet->language)))
    return FALSE;
  word->gaps = gaps;
  return TRUE;
}

/* The number of gaps gives way first, and then the focus. */
static gboolean
find_gaps (const Sheet *sheet, guint index, const char *focus, AdiLevel level, GRand *rand)
{
  const AdiEntry *entry = g_array_index (sheet->words, AdiGappedWord, index).entry;
  guint64 letters = find_places (entry->word, NULL);

  for (guint i = 0; i < 3 * TRIES; i++) {
    guint64 gaps = propose_gaps (entry, i < 2 * TRIES ? focus : NULL, level, rand);

    if (i / TRIES == 1)
      gaps = pick_one (gaps & find_places (entry->word, focus) ?: gaps, rand);
    if (try_gaps (sheet, index, gaps, TRUE))
      return TRUE;
  }
  for (int strict = TRUE; strict >= FALSE; strict--)
    for (guint64 left = letters; left != 0; left &= left - 1)
      if (try_gaps (sheet, index, left & -left, strict))
        return TRUE;
  return FALSE;
}

GArray *
adi_gapped_words_draw (AdiWordList *list, const char *language, const guint64 *spots,
                       AdiLevel level, GRand *rand)
{
  g_autoptr (AdiDeck) deck = adi_deck_new (list);
  const char *focus = adi_word_list_find_focus (list);
  guint count = MIN (adi_word_list_get_size (list), MAX_WORDS);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (AdiGappedWord));
  Sheet sheet = { words, adi_word_language_get (language), FALSE };

  for (gint64 chars = 0; words->len < count && chars < MAX_CHARS;) {
    AdiGappedWord word = { .entry = adi_deck_draw (deck, level, rand) };

    chars += g_utf8_strlen (word.entry->word, -1);
    g_array_append_val (words, word);
  }
  for (guint i = 0; spots != NULL && i < adi_word_list_get_size (list); i++)
    sheet.has_bare_vowels |=
        spots[i] == 1 && (find_places (adi_word_list_get (list, i)->word, "aeiou") & 1);
  for (guint i = 0; i < words->len;) {
    const AdiEntry *entry = g_array_index (words, AdiGappedWord, i).entry;
    guint64 spot = spots != NULL ? spots[entry - adi_word_list_get (list, 0)] : 0;

    if (spot != 0 ? try_gaps (&sheet, i, spot, FALSE) : find_gaps (&sheet, i, focus, level, rand))
      i++;
    else
      g_array_remove_index (words, i);
  }
  return words;
}
