#include "spelling.h"

#include "confusions.h"
#include "dictionary.h"
#include "word-language.h"

#include <string.h>

/* What an edit costs the alignment. Two known confusions explain more than one stray letter. */
#define COST_OF_CONFUSION 2
#define COST_OF_LOOSE_CONFUSION 3
#define COST_OF_STRAY 6
/* Past one stray letter in this many, it is taken for an attempt at another word. */
#define LETTERS_PER_STRAY 4

static const char *const rule_ids[ADI_N_SPELLING_RULES] = {
  "b-v", "h",    "g-j",      "ll-y", "c-s-z", "c-qu-k", "r-rr",
  "m-n", "enie", "dieresis", "x-s",  "tilde", "other",
};

static const struct {
  const char *id;
  AdiSpellingRule rule;
} patterns[] = {
  { "aba", ADI_SPELLING_B_V },       { "bl-br", ADI_SPELLING_B_V },
  { "mb-nv", ADI_SPELLING_B_V },     { "hie-hue", ADI_SPELLING_H },
  { "aje", ADI_SPELLING_G_J },       { "gue-gui", ADI_SPELLING_G_J },
  { "illo", ADI_SPELLING_LL_Y },     { "z-ces", ADI_SPELLING_C_S_Z },
  { "cion", ADI_SPELLING_C_S_Z },    { "aguda", ADI_SPELLING_TILDE },
  { "grave", ADI_SPELLING_TILDE },   { "esdrujula", ADI_SPELLING_TILDE },
  { "hiato", ADI_SPELLING_TILDE },   { "diacritica", ADI_SPELLING_TILDE },
  { "extra", ADI_SPELLING_TILDE },   { "mirrored", ADI_SPELLING_OTHER },
  { "omitted", ADI_SPELLING_OTHER }, { "added", ADI_SPELLING_OTHER },
  { "swapped", ADI_SPELLING_OTHER }, { "split", ADI_SPELLING_OTHER },
  { "joined", ADI_SPELLING_OTHER },
};

/* The characters that count, in lower case, with one space between words and one at the end. */
typedef struct {
  guint length;
  gunichar chars[ADI_MAX_WORD_CHARS + 1];
  guint8 places[ADI_MAX_WORD_CHARS + 1]; /* In the text that they came from. */
} Letters;

/* The first edit on the cheapest way from some place in both texts to their ends. */
typedef struct {
  guint16 cost; /* Of this edit. */
  guint16 total;
  guint8 length;
  guint8 written_length;
  guint8 rule;
} Edit;

typedef struct {
  Letters word;
  Letters written;
  const char *language;
  Edit edits[ADI_MAX_WORD_CHARS + 1][ADI_MAX_WORD_CHARS + 1];
} Alignment;

const char *
adi_spelling_rule_get_id (AdiSpellingRule rule)
{
  return rule_ids[rule];
}

gboolean
adi_spelling_rule_parse (const char *id, AdiSpellingRule *rule)
{
  for (*rule = 0; *rule < ADI_N_SPELLING_RULES; (*rule)++)
    if (g_str_equal (id, rule_ids[*rule]))
      return TRUE;
  *rule = ADI_SPELLING_OTHER;
  return FALSE;
}

static gboolean
read_letters (Letters *letters, const char *text)
{
  guint place = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p), place++) {
    gunichar c = g_unichar_tolower (g_utf8_get_char (p));
    gboolean in_word = letters->length > 0 && letters->chars[letters->length - 1] != ' ';

    if (place == ADI_MAX_WORD_CHARS)
      return FALSE;
    if (g_unichar_isalnum (c) || in_word) {
      letters->chars[letters->length] = g_unichar_isalnum (c) ? c : ' ';
      letters->places[letters->length++] = place;
    }
  }
  if (letters->length > 0 && letters->chars[letters->length - 1] == ' ')
    letters->length--;
  letters->chars[letters->length] = ' ';
  letters->places[letters->length] =
      letters->length > 0 ? letters->places[letters->length - 1] + 1 : 0;
  return letters->length > 0;
}

/* The length of @piece when @letters have it at @start, or else -1. */
static int
match_piece (const Letters *letters, guint start, const char *piece)
{
  guint end = start;

  for (; *piece != '\0'; piece = g_utf8_next_char (piece), end++)
    if (letters->chars[end] != g_utf8_get_char (piece))
      return -1;
  return (int) (end - start);
}

static void
offer (Alignment *alignment, guint i, guint j, Edit edit)
{
  if (i + edit.length > alignment->word.length ||
      j + edit.written_length > alignment->written.length)
    return;
  edit.total = edit.cost + alignment->edits[i + edit.length][j + edit.written_length].total;
  if (edit.total < alignment->edits[i][j].total)
    alignment->edits[i][j] = edit;
}

/* The H of CH is not the silent one. */
static gboolean
is_h_of_ch (const Letters *letters, guint place)
{
  return place > 0 && letters->chars[place] == 'h' && letters->chars[place - 1] == 'c';
}

static void
offer_confusions (Alignment *alignment, guint i, guint j)
{
  const Letters *word = &alignment->word, *written = &alignment->written;

  for (const AdiConfusion *c = adi_confusions_get (alignment->language); c->right != NULL; c++) {
    int length = match_piece (word, i, c->right);
    int written_length = length >= 0 ? match_piece (written, j, c->wrong) : -1;

    if (written_length < 0 || (length > 0 && is_h_of_ch (word, i)) ||
        (written_length > 0 && is_h_of_ch (written, j)) ||
        (c->before != NULL && g_utf8_strchr (c->before, -1, word->chars[i + length]) == NULL))
      continue;
    offer (alignment, i, j,
           (Edit){ .cost = c->always ? COST_OF_CONFUSION : COST_OF_LOOSE_CONFUSION,
                   .length = length,
                   .written_length = written_length,
                   .rule = c->rule });
  }
}

static void
offer_plain_edit (Alignment *alignment, guint i, guint j, guint length, guint written_length,
                  guint cost)
{
  offer (alignment, i, j,
         (Edit){ .cost = cost,
                 .length = length,
                 .written_length = written_length,
                 .rule = ADI_SPELLING_OTHER });
}

static void
find_edit (Alignment *alignment, guint i, guint j)
{
  const gunichar *right = alignment->word.chars + i, *wrong = alignment->written.chars + j;
  int letter = adi_letter_index (*right);

  alignment->edits[i][j].total = G_MAXUINT16;
  /* Of two ways that cost the same, the first stays, so "rr" is marked whole and not by halves. */
  offer_confusions (alignment, i, j);
  if (*right == *wrong) {
    offer_plain_edit (alignment, i, j, 1, 1, 0);
  } else if (letter >= 0 && letter == adi_letter_index (*wrong)) {
    gboolean tilde = adi_word_language_get (alignment->language)->spelt_as_spanish &&
                     strchr ("AEIOU", *adi_letter_get_text (letter)) != NULL;
    AdiSpellingRule rule = *right == L'ü' ? ADI_SPELLING_DIERESIS : ADI_SPELLING_TILDE;

    offer (alignment, i, j,
           (Edit){ .cost = COST_OF_CONFUSION,
                   .length = 1,
                   .written_length = 1,
                   .rule = tilde ? rule : ADI_SPELLING_OTHER });
  }
  if (i + 1 < alignment->word.length && j + 1 < alignment->written.length && right[0] == wrong[1] &&
      right[1] == wrong[0])
    offer_plain_edit (alignment, i, j, 2, 2, COST_OF_STRAY);
  offer_plain_edit (alignment, i, j, 1, 1, COST_OF_STRAY);
  /* Words that are run together or split sound the same. */
  offer_plain_edit (alignment, i, j, 1, 0, *right == ' ' ? COST_OF_CONFUSION : COST_OF_STRAY);
  offer_plain_edit (alignment, i, j, 0, 1, *wrong == ' ' ? COST_OF_CONFUSION : COST_OF_STRAY);
}

static gboolean
has_only_real_words (const Letters *letters, const char *language)
{
  AdiWordPattern pattern = { 0 };

  for (guint i = 0; i <= letters->length; i++) {
    int letter = adi_letter_index (letters->chars[i]);

    if (letter >= 0) {
      pattern.letters[pattern.length++] = letter;
    } else if (pattern.length > 0) {
      if (adi_dictionary_tally (adi_dictionary_get (language), &pattern).count == 0)
        return FALSE;
      pattern.length = 0;
    }
  }
  return TRUE;
}

/* The dictionary lists "gato" and may leave "gata" out. */
static gboolean
is_feminine_form (const Alignment *alignment)
{
  guint last = alignment->word.length - 1;

  return adi_word_language_get (alignment->language)->spelt_as_spanish &&
         alignment->written.length == last + 1 && alignment->word.chars[last] == 'o' &&
         alignment->written.chars[last] == 'a' && alignment->edits[0][0].total == COST_OF_STRAY;
}

static guint8
measure_span (const Letters *letters, guint start, guint length)
{
  return length > 0 ? letters->places[start + length - 1] + 1 - letters->places[start] : 0;
}

static AdiSpelling
read_alignment (const Alignment *alignment)
{
  const Letters *word = &alignment->word, *written = &alignment->written;
  AdiSpelling spelling = { .verdict = ADI_WRITTEN_MISSPELT };
  gboolean sounds_different = FALSE;
  guint strays = 0;

  for (guint i = 0, j = 0; i < word->length || j < written->length;) {
    const Edit *edit = &alignment->edits[i][j];

    if (edit->cost > 0) {
      spelling.rules |= 1U << edit->rule;
      spelling.mistakes[spelling.n_mistakes++] = (AdiMistake){
        .rule = edit->rule,
        .pattern = ADI_PATTERN_NONE,
        .start = word->places[i],
        .length = measure_span (word, i, edit->length),
        .written_start = written->places[j],
        .written_length = measure_span (written, j, edit->written_length),
      };
    }
    sounds_different |= edit->cost > COST_OF_CONFUSION;
    strays += edit->cost == COST_OF_STRAY;
    i += edit->length;
    j += edit->written_length;
  }
  if (is_feminine_form (alignment) ||
      (sounds_different && has_only_real_words (written, alignment->language)))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_ANOTHER_WORD };
  if (strays > MAX (1, word->length / LETTERS_PER_STRAY))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_UNRELATED };
  return spelling;
}

AdiSpelling
adi_spelling_check (const char *word, const char *written, const char *language)
{
  Alignment alignment = { .language = language };

  AdiSpelling spelling;

  if (!g_utf8_validate (word, -1, NULL) || !g_utf8_validate (written, -1, NULL))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_UNRELATED };
  if (adi_letters_same_spelling (word, written))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_RIGHT };
  if (!read_letters (&alignment.word, word) || !read_letters (&alignment.written, written))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_UNRELATED };
  for (guint i = alignment.word.length + 1; i-- > 0;)
    for (guint j = alignment.written.length + 1; j-- > 0;)
      if (i < alignment.word.length || j < alignment.written.length)
        find_edit (&alignment, i, j);
  spelling = read_alignment (&alignment);
  g_strlcpy (spelling.form, word, sizeof spelling.form);
  return spelling;
}

char *
adi_spelling_list_rules (const AdiSpelling *spelling)
{
  GString *ids = g_string_new (NULL);

  for (guint rule = 0; rule < ADI_N_SPELLING_RULES; rule++)
    if (spelling->rules >> rule & 1)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", rule_ids[rule]);
  return g_string_free (ids, FALSE);
}

const char *
adi_spelling_pattern_get_id (AdiSpellingPattern pattern)
{
  return patterns[pattern].id;
}

AdiSpellingRule
adi_spelling_pattern_get_rule (AdiSpellingPattern pattern)
{
  return patterns[pattern].rule;
}

gboolean
adi_spelling_pattern_parse (const char *id, AdiSpellingPattern *pattern)
{
  for (*pattern = 0; *pattern < ADI_N_SPELLING_PATTERNS; (*pattern)++)
    if (g_str_equal (id, patterns[*pattern].id))
      return TRUE;
  return FALSE;
}

char *
adi_spelling_list_patterns (const AdiSpelling *spelling)
{
  GString *ids = g_string_new (NULL);

  for (guint pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++)
    if (spelling->patterns >> pattern & 1)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", patterns[pattern].id);
  return g_string_free (ids, FALSE);
}
