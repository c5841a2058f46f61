#include "spelling-alignment.h"

#include "confusions.h"
#include "syllables.h"
#include "word-language.h"

/* The longest stretch that a letter travels: «crocodilo». */
#define MAX_SWAP 6

static gboolean
read_letters (AdiAlignedText *letters, const char *text)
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
match_piece (const AdiAlignedText *letters, guint start, const char *piece)
{
  guint end = start;

  for (; *piece != '\0'; piece = g_utf8_next_char (piece), end++)
    if (letters->chars[end] != g_utf8_get_char (piece))
      return -1;
  return (int) (end - start);
}

static void
offer (AdiAlignment *alignment, guint i, guint j, AdiEdit edit)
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
is_h_of_ch (const AdiAlignedText *letters, guint place)
{
  return place > 0 && letters->chars[place] == 'h' && letters->chars[place - 1] == 'c';
}

static void
select_confusions (AdiAlignment *alignment, guint i)
{
  const AdiAlignedText *word = &alignment->word;

  g_ptr_array_set_size (alignment->confusions, 0);
  for (const AdiConfusion *c = adi_confusions_get (alignment->language); c->right != NULL; c++) {
    int length = match_piece (word, i, c->right);

    if (length >= 0 && (length == 0 || !is_h_of_ch (word, i)) &&
        (c->before == NULL || g_utf8_strchr (c->before, -1, word->chars[i + length]) != NULL))
      g_ptr_array_add (alignment->confusions, (gpointer) c);
  }
}

static void
offer_confusions (AdiAlignment *alignment, guint i, guint j)
{
  for (guint n = 0; n < alignment->confusions->len; n++) {
    const AdiConfusion *c = alignment->confusions->pdata[n];
    int written_length = match_piece (&alignment->written, j, c->wrong);

    if (written_length == 0 || (written_length > 0 && !is_h_of_ch (&alignment->written, j)))
      offer (alignment, i, j,
             (AdiEdit){ .cost = c->always ? ADI_COST_OF_CONFUSION : ADI_COST_OF_LOOSE_CONFUSION,
                        .length = g_utf8_strlen (c->right, -1),
                        .written_length = written_length,
                        .rule = c->rule });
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
offer_swaps (AdiAlignment *alignment, guint i, guint j)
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
             (AdiEdit){ .cost = ADI_COST_OF_SWAP,
                        .length = last + 1,
                        .written_length = last + 1,
                        .rule = ADI_SPELLING_OTHER,
                        .swapped = TRUE });
}

static void
offer_plain_edit (AdiAlignment *alignment, guint i, guint j, guint length, guint written_length,
                  guint cost)
{
  offer (alignment, i, j,
         (AdiEdit){ .cost = cost,
                    .length = length,
                    .written_length = written_length,
                    .rule = ADI_SPELLING_OTHER });
}

static void
find_edit (AdiAlignment *alignment, guint i, guint j)
{
  const gunichar *right = alignment->word.chars + i, *wrong = alignment->written.chars + j;

  alignment->edits[i][j].total = G_MAXUINT16;
  /* Of two ways that cost the same, the first stays, so "rr" is marked whole and not by halves. */
  offer_confusions (alignment, i, j);
  if (*right == *wrong) {
    offer_plain_edit (alignment, i, j, 1, 1, 0);
  } else if (MAX (*right, *wrong) > 'z' && adi_letter_index (*right) >= 0 &&
             adi_letter_index (*right) == adi_letter_index (*wrong)) {
    gboolean tilde =
        adi_word_language_get (alignment->language)->spelt_as_spanish && adi_is_vowel (*right);
    AdiSpellingRule rule = *right == L'ü' ? ADI_SPELLING_DIERESIS : ADI_SPELLING_TILDE;

    offer (alignment, i, j,
           (AdiEdit){ .cost = ADI_COST_OF_CONFUSION,
                      .length = 1,
                      .written_length = 1,
                      .rule = tilde ? rule : ADI_SPELLING_OTHER });
  }
  offer_swaps (alignment, i, j);
  offer_plain_edit (alignment, i, j, 1, 1, ADI_COST_OF_STRAY);
  /* Words that are run together or split sound the same. */
  offer_plain_edit (alignment, i, j, 1, 0,
                    *right == ' ' ? ADI_COST_OF_CONFUSION : ADI_COST_OF_STRAY);
  offer_plain_edit (alignment, i, j, 0, 1,
                    *wrong == ' ' ? ADI_COST_OF_CONFUSION : ADI_COST_OF_STRAY);
}

/* The cost of the cheapest way from @form to what was written, or G_MAXUINT if it has no letters.
 */
static guint
align (AdiAlignment *alignment, const char *form)
{
  g_autoptr (GPtrArray) confusions = g_ptr_array_new ();
  const AdiAlignedText *word = &alignment->word, *written = &alignment->written;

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

const char *
adi_alignment_find (AdiAlignment *alignment, char **forms, const char *written,
                    const char *language)
{
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  *alignment = (AdiAlignment){ .language = language };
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
