#include "spelling.h"

#include "lexicon.h"
#include "syllables.h"
#include "word-forms.h"
#include "word-language.h"

#include <string.h>

/* What an edit costs the alignment. Two known confusions explain more than one stray letter. */
#define COST_OF_CONFUSION 4
#define COST_OF_LOOSE_CONFUSION 6
#define COST_OF_SWAP 11
#define COST_OF_STRAY 12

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
  guint8 swapped;
} Edit;

typedef struct {
  Letters word;
  Letters written;
  const char *language;
  GPtrArray *confusions; /* Those that apply at the word's place that is being aligned. */
  Edit edits[ADI_MAX_WORD_CHARS + 1][ADI_MAX_WORD_CHARS + 1];
} Alignment;

/* The longest stretch that a letter travels: «crocodilo». */
#define MAX_SWAP 6

static gboolean
read_letters (Letters *letters, const char *text)
{
  guint place = 0;

  letters->length = 0;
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

static Edit
make_edit (guint length, guint written_length, guint cost, AdiSpellingRule rule)
{
  return (Edit){ .cost = cost, .length = length, .written_length = written_length, .rule = rule };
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
select_confusions (Alignment *alignment, guint i)
{
  const Letters *word = &alignment->word;

  g_ptr_array_set_size (alignment->confusions, 0);
  for (const AdiConfusion *c = adi_confusions_get (alignment->language); c->right != NULL; c++) {
    int length = match_piece (word, i, c->right);

    if (length >= 0 && (length == 0 || !is_h_of_ch (word, i)) &&
        (c->before == NULL || g_utf8_strchr (c->before, -1, word->chars[i + length]) != NULL))
      g_ptr_array_add (alignment->confusions, (gpointer) c);
  }
}

static void
offer_confusions (Alignment *alignment, guint i, guint j)
{
  for (guint n = 0; n < alignment->confusions->len; n++) {
    const AdiConfusion *c = alignment->confusions->pdata[n];
    int written_length = match_piece (&alignment->written, j, c->wrong);

    if (written_length == 0 || (written_length > 0 && !is_h_of_ch (&alignment->written, j)))
      offer (alignment, i, j,
             make_edit (g_utf8_strlen (c->right, -1), written_length,
                        c->always ? COST_OF_CONFUSION : COST_OF_LOOSE_CONFUSION, c->rule));
  }
}

static gboolean
same_letters (const gunichar *a, const gunichar *b, guint count)
{
  for (guint k = 0; k < count; k++)
    if (adi_drop_accent (a[k]) != adi_drop_accent (b[k]))
      return FALSE;
  return TRUE;
}

/* Whether @wrong is @right with its first @count letters moved to the end. */
static gboolean
is_turned (const gunichar *right, const gunichar *wrong, guint length, guint count)
{
  return same_letters (right, wrong + length - count, count) &&
         same_letters (right + count, wrong, length - count);
}

/* A letter that moves («trige»), or two letters or syllables that change places («murciégalo»). */
static void
offer_swaps (Alignment *alignment, guint i, guint j)
{
  const gunichar *right = alignment->word.chars + i, *wrong = alignment->written.chars + j;

  if (*right == ' ' || *wrong == ' ' || same_letters (right, wrong, 1))
    return;
  for (guint last = 1; last < MAX_SWAP && right[last] != ' ' && wrong[last] != ' '; last++)
    if (is_turned (right, wrong, last + 1, 1) || is_turned (right, wrong, last + 1, last) ||
        (last == 3 && is_turned (right, wrong, 4, 2)) ||
        (same_letters (right, wrong + last, 1) && same_letters (right + last, wrong, 1) &&
         same_letters (right + 1, wrong + 1, last - 1)))
      offer (alignment, i, j,
             (Edit){ .cost = COST_OF_SWAP,
                     .length = last + 1,
                     .written_length = last + 1,
                     .rule = ADI_SPELLING_OTHER,
                     .swapped = TRUE });
}

static void
find_edit (Alignment *alignment, guint i, guint j)
{
  const gunichar *right = alignment->word.chars + i, *wrong = alignment->written.chars + j;

  alignment->edits[i][j].total = G_MAXUINT16;
  /* Of two ways that cost the same, the first stays, so "rr" is marked whole and not by halves. */
  offer_confusions (alignment, i, j);
  if (*right == *wrong) {
    offer (alignment, i, j, make_edit (1, 1, 0, ADI_SPELLING_OTHER));
  } else if (MAX (*right, *wrong) > 'z' && adi_letter_index (*right) >= 0 &&
             adi_letter_index (*right) == adi_letter_index (*wrong)) {
    gboolean tilde =
        adi_word_language_get (alignment->language)->spelt_as_spanish && adi_is_vowel (*right);
    AdiSpellingRule rule = *right == L'ü' ? ADI_SPELLING_DIERESIS : ADI_SPELLING_TILDE;

    offer (alignment, i, j, make_edit (1, 1, COST_OF_CONFUSION, tilde ? rule : ADI_SPELLING_OTHER));
  }
  offer_swaps (alignment, i, j);
  offer (alignment, i, j, make_edit (1, 1, COST_OF_STRAY, ADI_SPELLING_OTHER));
  /* Words that are run together or split sound the same. */
  offer (alignment, i, j,
         make_edit (1, 0, *right == ' ' ? COST_OF_CONFUSION : COST_OF_STRAY, ADI_SPELLING_OTHER));
  offer (alignment, i, j,
         make_edit (0, 1, *wrong == ' ' ? COST_OF_CONFUSION : COST_OF_STRAY, ADI_SPELLING_OTHER));
}

/* The cost of the cheapest way from @form to what was written, or G_MAXUINT if it has no letters.
 */
static guint
align (Alignment *alignment, const char *form)
{
  g_autoptr (GPtrArray) confusions = g_ptr_array_new ();
  const Letters *word = &alignment->word, *written = &alignment->written;

  if (!read_letters (&alignment->word, form))
    return G_MAXUINT;
  alignment->confusions = confusions;
  alignment->edits[word->length][written->length].total = 0;
  for (guint i = word->length + 1; i-- > 0;) {
    select_confusions (alignment, i);
    for (guint j = written->length + 1; j-- > 0;)
      if (i < word->length || j < written->length)
        find_edit (alignment, i, j);
  }
  alignment->confusions = NULL;
  return alignment->edits[0][0].total;
}

/* Fills @alignment with the cheapest edits from the nearest of @forms to @written, and returns that
 * form. NULL if @written, or every form, has no letters or is too long. */
static const char *
align_nearest (Alignment *alignment, char **forms, const char *written, const char *language)
{
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  *alignment = (Alignment){ .language = language };
  if (!read_letters (&alignment->written, written))
    return NULL;
  for (char **form = forms; *form != NULL; form++) {
    guint cost = align (alignment, *form);

    if (cost < least) {
      least = cost;
      nearest = *form;
    }
  }
  if (nearest != NULL && forms[1] != NULL)
    align (alignment, nearest);
  return nearest;
}

/* Past one stray letter in this many, a try is not near the word. */
#define LETTERS_PER_STRAY 3
/* Short words have many neighbours. Those of a long one are mostly its old or rustic forms. */
#define TINY_WORD 3
#define SHORT_WORD 5
#define LONG_WORD 8

static char *
cut (const Letters *letters, guint start, guint end)
{
  return g_ucs4_to_utf8 (letters->chars + start, end - start, NULL, NULL, NULL);
}

static guint
find_word_end (const Letters *letters, guint place)
{
  while (letters->chars[place] != ' ')
    place++;
  return place;
}

static AdiSpellingPattern
find_pattern (const Alignment *alignment, guint i, guint j, const Edit *edit)
{
  const Letters *word = &alignment->word;
  g_autofree char *before = cut (word, 0, i);
  g_autofree char *right = cut (word, i, i + edit->length);
  g_autofree char *wrong = cut (&alignment->written, j, j + edit->written_length);
  g_autofree char *tail = cut (word, i + edit->length, find_word_end (word, i + edit->length));
  const char *space = strrchr (before, ' ');
  AdiSpellingPattern pattern =
      edit->swapped ? ADI_PATTERN_SWAPPED
                    : adi_spelling_pattern_find (edit->rule, space != NULL ? space + 1 : before,
                                                 right, wrong, tail, alignment->language);

  /* The patterns after this one are about how Spanish sounds. */
  return pattern <= ADI_PATTERN_JOINED ||
                 adi_word_language_get (alignment->language)->spelt_as_spanish
             ? pattern
             : ADI_PATTERN_NONE;
}

static void
note (AdiSpelling *spelling, AdiSpellingRule rule, AdiSpellingPattern pattern)
{
  spelling->rules |= 1U << rule;
  if (pattern != ADI_PATTERN_NONE)
    spelling->patterns |= G_GUINT64_CONSTANT (1) << pattern;
}

static gboolean
has_char (const Letters *letters, guint start, guint length, gunichar c)
{
  for (guint k = start; k < start + length; k++)
    if (letters->chars[k] == c)
      return TRUE;
  return FALSE;
}

/* Letters out of order are one mistake, which may break the rule of accents as well: «camoin». */
static void
note_accents_in_swap (AdiSpelling *spelling, const Alignment *alignment, guint i, guint j,
                      guint length)
{
  static const Edit accent = { .length = 1, .rule = ADI_SPELLING_TILDE };

  for (guint k = 0; k < length; k++) {
    gunichar right = alignment->word.chars[i + k], wrong = alignment->written.chars[j + k];

    if (right != adi_drop_accent (right) && !has_char (&alignment->written, j, length, right))
      note (spelling, ADI_SPELLING_TILDE, find_pattern (alignment, i + k, j, &accent));
    if (wrong != adi_drop_accent (wrong) && !has_char (&alignment->word, i, length, wrong))
      note (spelling, ADI_SPELLING_TILDE, ADI_PATTERN_EXTRA);
  }
}

static guint8
measure_span (const Letters *letters, guint start, guint length)
{
  return length > 0 ? letters->places[start + length - 1] + 1 - letters->places[start] : 0;
}

/* The mistakes that change how the word sounds. */
typedef struct {
  guint count;
  guint cost;
  AdiMistake last;
  gboolean in_ending; /* The last one may make a plural, a feminine or another person of a verb. */
} Slips;

static Slips
read_mistakes (const Alignment *alignment, AdiSpelling *spelling)
{
  const Letters *word = &alignment->word, *written = &alignment->written;
  Slips slips = { 0 };

  for (guint i = 0, j = 0; i < word->length || j < written->length;) {
    const Edit *edit = &alignment->edits[i][j];
    AdiMistake *mistake = &spelling->mistakes[spelling->n_mistakes];

    if (edit->cost > 0) {
      *mistake = (AdiMistake){
        .rule = edit->rule,
        .pattern = find_pattern (alignment, i, j, edit),
        .start = word->places[i],
        .length = measure_span (word, i, edit->length),
        .written_start = written->places[j],
        .written_length = measure_span (written, j, edit->written_length),
      };
      spelling->n_mistakes++;
      note (spelling, mistake->rule, mistake->pattern);
    }
    if (edit->swapped && adi_word_language_get (alignment->language)->spelt_as_spanish)
      note_accents_in_swap (spelling, alignment, i, j, edit->length);
    if (edit->cost > COST_OF_CONFUSION)
      slips =
          (Slips){ slips.count + 1, slips.cost + edit->cost, *mistake,
                   edit->length <= 1 && word->chars[i + edit->length] == ' ' &&
                       word->chars[i] < 'z' && strchr ("aeonrs ", (int) word->chars[i]) != NULL };
    i += edit->length;
    j += edit->written_length;
  }
  return slips;
}

/* How usual @word is with the accents that suit it best. */
static AdiWordUse
find_best_use (const char *word, const char *language)
{
  g_autoptr (GHashTable) found = adi_lexicon_find (language, word);
  g_autoptr (GList) uses = g_hash_table_get_values (found);
  AdiWordUse best = ADI_USE_NONE;

  for (GList *use = uses; use != NULL; use = use->next)
    best = MAX (best, (AdiWordUse) GPOINTER_TO_INT (use->data));
  return best;
}

/* How usual the rarest word of a try is. Unless @exact, its accents may be wrong. */
static AdiWordUse
find_use (const Letters *letters, const char *language, gboolean exact)
{
  /* The dictionary has the names of the letters. */
  AdiWordUse least = letters->length > 1 ? ADI_USE_COMMON : ADI_USE_NONE;

  for (guint start = 0; start < letters->length && least != ADI_USE_NONE;
       start = find_word_end (letters, start) + 1) {
    g_autofree char *word = cut (letters, start, find_word_end (letters, start));
    AdiWordUse use = exact ? adi_lexicon_get_use (language, word) : find_best_use (word, language);

    least = MIN (least, use);
  }
  return least;
}

/* A slip often lands on some rare word or verb form, as «lave» and «murciégalo» do. So the likelier
 * the slip, the more usual a word must be for the child to have meant it. */
static AdiWordUse
get_use_needed (const Slips *slips, guint length)
{
  AdiSpellingPattern pattern = slips->last.pattern;
  gboolean misheard = pattern == ADI_PATTERN_VOWEL || pattern == ADI_PATTERN_CLOSE_SOUND;

  if (slips->count > 1 ||
      (slips->last.rule == ADI_SPELLING_OTHER &&
       (slips->in_ending || pattern == ADI_PATTERN_NONE || (misheard && length <= SHORT_WORD))))
    return ADI_USE_CONJUGATED;
  /* An L for LL is too frequent, and the dictionary too full of tiny words, to trust a rare one. */
  if (slips->last.rule == ADI_SPELLING_LL_Y || length <= TINY_WORD || length >= LONG_WORD)
    return ADI_USE_COMMON;
  return ADI_USE_LISTED;
}

/* Whether mending one confusion of sounds makes the try a word, as with «culevra». */
static gboolean
sounds_like_a_word (const Letters *letters, const char *language)
{
  g_autofree char *text = cut (letters, 0, letters->length);

  for (const AdiConfusion *c = adi_confusions_get (language); c->right != NULL; c++)
    for (const char *p = text; c->always && *p != '\0'; p = g_utf8_next_char (p))
      if (g_str_has_prefix (p, c->wrong)) {
        g_autofree char *word =
            g_strdup_printf ("%.*s%s%s", (int) (p - text), text, c->right, p + strlen (c->wrong));

        if (find_best_use (word, language) >= ADI_USE_LISTED)
          return TRUE;
      }
  return FALSE;
}

static AdiWrittenVerdict
judge (const Alignment *alignment, const Slips *slips)
{
  guint length = alignment->word.length;
  guint strays = MAX (1, (length + 1) / LETTERS_PER_STRAY);
  gboolean is_near = slips->cost <= strays * COST_OF_STRAY + COST_OF_LOOSE_CONFUSION;
  AdiWordUse needed = is_near ? get_use_needed (slips, alignment->written.length) : ADI_USE_NAME;

  if (slips->count > 0 && find_use (&alignment->written, alignment->language, is_near) >= needed)
    return ADI_WRITTEN_ANOTHER_WORD;
  if (is_near)
    return ADI_WRITTEN_MISSPELT;
  return alignment->written.length > TINY_WORD &&
                 sounds_like_a_word (&alignment->written, alignment->language)
             ? ADI_WRITTEN_ANOTHER_WORD
             : ADI_WRITTEN_UNRELATED;
}

static AdiSpelling
make_spelling (AdiWrittenVerdict verdict, const char *form)
{
  AdiSpelling spelling = { .verdict = verdict };

  if (strlen (form) < sizeof spelling.form)
    g_strlcpy (spelling.form, form, sizeof spelling.form);
  return spelling;
}

static AdiSpelling
diagnose (const char *word, const char *written, const char *language)
{
  g_auto (GStrv) forms = adi_word_forms_list_taught (word, language);
  Alignment alignment;
  const char *form = align_nearest (&alignment, forms, written, language);
  AdiWrittenVerdict verdict;
  AdiSpelling spelling;
  Slips slips;

  if (form == NULL)
    return make_spelling (ADI_WRITTEN_UNRELATED, forms[0]);
  spelling = make_spelling (ADI_WRITTEN_MISSPELT, form);
  slips = read_mistakes (&alignment, &spelling);
  verdict = judge (&alignment, &slips);
  if (verdict == ADI_WRITTEN_MISSPELT)
    return spelling;
  spelling = make_spelling (verdict, form);
  spelling.inexact = find_use (&alignment.written, language, TRUE) <
                     MAX (find_use (&alignment.written, language, FALSE), ADI_USE_NAME);
  return spelling;
}

AdiSpelling
adi_spelling_check (const char *word, const char *written, const char *language)
{
  g_auto (GStrv) forms = NULL;

  if (*word == '\0' || !g_utf8_validate (word, -1, NULL) ||
      g_utf8_strlen (word, -1) > ADI_MAX_WORD_CHARS || !g_utf8_validate (written, -1, NULL))
    return make_spelling (ADI_WRITTEN_UNRELATED, "");
  /* Most tries are the word as it stands, and need no dictionary. */
  if (adi_letters_same_spelling (word, written))
    return make_spelling (ADI_WRITTEN_RIGHT, word);
  forms = adi_word_forms_list (word, language);
  for (char **form = forms; *form != NULL; form++)
    if (adi_letters_same_spelling (*form, written))
      return make_spelling (ADI_WRITTEN_RIGHT, *form);
  return diagnose (word, written, language);
}

char *
adi_spelling_list_rules (const AdiSpelling *spelling)
{
  GString *ids = g_string_new (NULL);

  for (guint rule = 0; rule < ADI_N_SPELLING_RULES; rule++)
    if (spelling->rules >> rule & 1)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "",
                              adi_spelling_rule_get_id (rule));
  return g_string_free (ids, FALSE);
}

char *
adi_spelling_list_patterns (const AdiSpelling *spelling)
{
  GString *ids = g_string_new (NULL);

  for (guint pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++)
    if (spelling->patterns >> pattern & 1)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "",
                              adi_spelling_pattern_get_id (pattern));
  return g_string_free (ids, FALSE);
}
