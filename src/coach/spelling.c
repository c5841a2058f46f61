#include "spelling.h"

#include "confusions.h"
#include "lexicon.h"
#include "spelling-alignment.h"
#include "syllables.h"
#include "word-forms.h"
#include "word-language.h"

#include <string.h>

/* Past one stray letter in this many, a try is not near the word. */
#define LETTERS_PER_STRAY 3
/* Short words have many neighbours. Those of a long one are mostly its old or rustic forms. */
#define TINY_WORD 3
#define SHORT_WORD 5
#define LONG_WORD 8

static char *
cut (const AdiAlignedText *letters, guint start, guint end)
{
  return g_ucs4_to_utf8 (letters->chars + start, end - start, NULL, NULL, NULL);
}

static guint
find_word_end (const AdiAlignedText *letters, guint place)
{
  while (letters->chars[place] != ' ')
    place++;
  return place;
}

static AdiSpellingPattern
find_pattern (const AdiAlignment *alignment, guint i, guint j, const AdiEdit *edit)
{
  const AdiAlignedText *word = &alignment->word;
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
has_char (const AdiAlignedText *letters, guint start, guint length, gunichar c)
{
  for (guint k = start; k < start + length; k++)
    if (letters->chars[k] == c)
      return TRUE;
  return FALSE;
}

/* Letters out of order are one mistake, which may break the rule of accents as well: «camoin». */
static void
note_accents_in_swap (AdiSpelling *spelling, const AdiAlignment *alignment, guint i, guint j,
                      guint length)
{
  static const AdiEdit accent = { .length = 1, .rule = ADI_SPELLING_TILDE };

  for (guint k = 0; k < length; k++) {
    gunichar right = alignment->word.chars[i + k], wrong = alignment->written.chars[j + k];

    if (right != adi_drop_accent (right) && !has_char (&alignment->written, j, length, right))
      note (spelling, ADI_SPELLING_TILDE, find_pattern (alignment, i + k, j, &accent));
    if (wrong != adi_drop_accent (wrong) && !has_char (&alignment->word, i, length, wrong))
      note (spelling, ADI_SPELLING_TILDE, ADI_PATTERN_EXTRA);
  }
}

static guint8
measure_span (const AdiAlignedText *letters, guint start, guint length)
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
read_mistakes (const AdiAlignment *alignment, AdiSpelling *spelling)
{
  const AdiAlignedText *word = &alignment->word, *written = &alignment->written;
  Slips slips = { 0 };

  for (guint i = 0, j = 0; i < word->length || j < written->length;) {
    const AdiEdit *edit = &alignment->edits[i][j];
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
    if (edit->cost > ADI_COST_OF_CONFUSION)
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
find_use (const AdiAlignedText *letters, const char *language, gboolean exact)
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
sounds_like_a_word (const AdiAlignedText *letters, const char *language)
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
judge (const AdiAlignment *alignment, const Slips *slips)
{
  guint length = alignment->word.length;
  guint strays = MAX (1, (length + 1) / LETTERS_PER_STRAY);
  gboolean is_near = slips->cost <= strays * ADI_COST_OF_STRAY + ADI_COST_OF_LOOSE_CONFUSION;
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
  AdiAlignment alignment;
  const char *form = adi_alignment_find (&alignment, forms, written, language);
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

static gboolean
is_readable (const char *text)
{
  return g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) <= ADI_MAX_WORD_CHARS;
}

AdiSpelling
adi_spelling_check (const char *word, const char *written, const char *language)
{
  g_auto (GStrv) forms = NULL;

  if (*word == '\0' || !is_readable (word) || !g_utf8_validate (written, -1, NULL))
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
