/* The entries are the run of rows that look alike. Each row has traits; a trait that few entries
 * share counts against a row, and so does standing outside or apart from them. */

#include "layout.h"

#include "cell.h"
#include "headings.h"
#include "vocabulary.h"

#include <string.h>

/* With this many points a row is noise, and with one less it is kept in doubt. */
#define NOISE_POINTS 4
/* However odd its wording, a row also needs an odd place or form to be noise. */
#define MAX_WORDING_POINTS 3
#define MAX_ACRONYM_BYTES 4
#define MAX_TITLE_WORDS 8

typedef enum {
  /* Wording. */
  LONG,
  VERY_LONG,
  LOWER,
  CAPITAL,
  UPPER,
  SENTENCE,
  DIGITS,
  /* Form. */
  UNLISTED,
  ALONE,
  PAIRED,
  ODD_CLUE,
  OTHER_SIGN,
  STRESSED,
  LABEL,
  BLANKS,
  SIGN_FIRST,
  N_TRAITS,
  /* These two count whether they are rare or not. */
  PAPERWORK,
  CANDIDATE,
} Trait;

/* For words, and for names, whose length says little. */
static const int weights[2][N_TRAITS] = {
  { 1, 1, 0, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 3, 4, 3 },
  { 0, 2, 1, 1, 1, 1, 3, 2, 2, 2, 0, 1, 1, 3, 4, 2 },
};

#define BIT(trait) (1U << (trait))

typedef struct {
  AdiGrid *grid;
  AdiLayout *layout;
  gboolean is_roster;
  guint size;
  guint word; /* The first column that entries come from. */
  guint clue; /* Or ADI_NO_COLUMN. */
  guint *traits;

  /* The rows that set the norm lie from `first` to `last` and have `value` under `mask`. */
  guint first, last, mask, value;
  guint count;
  guint sharing[N_TRAITS];
  guint gaps;
} Judge;

static gboolean
has (const Judge *judge, guint index, Trait trait)
{
  return index < judge->size && (judge->traits[index] & BIT (trait)) != 0;
}

static const char *
get_text (const Judge *judge, guint index)
{
  const char *text = adi_grid_get (judge->grid, index, judge->word);

  return *text != '\0' ? text : adi_grid_get_first_text (judge->grid, index);
}

static guint
find_wording (const char *text, gboolean is_roster)
{
  g_autofree char *line = g_strstrip (g_strdup (text));
  guint words = adi_cell_count_words (line);
  AdiCase letter_case = adi_cell_get_case (line);
  const char *last = *line != '\0' ? strrchr (line, '\0') - 1 : line;
  guint traits = letter_case != ADI_CASE_NONE ? BIT (LOWER + letter_case - ADI_CASE_LOWER) : 0;

  traits |= words >= 3 ? BIT (LONG) : 0;
  traits |= words >= (is_roster ? 8 : 4) ? BIT (VERY_LONG) : 0;
  traits |= *last != '\0' && strchr (".!?", *last) != NULL ? BIT (SENTENCE) : 0;
  traits |= *last == ':' ? BIT (LABEL) : 0;
  traits |= strpbrk (line, "0123456789") != NULL ? BIT (DIGITS) : 0;
  traits |= *line != '\0' && strchr ("#/<=[{%@", *line) != NULL ? BIT (SIGN_FIRST) : 0;
  if (letter_case != ADI_CASE_LOWER && adi_headings_is_paperwork (line))
    traits |= BIT (PAPERWORK);
  return traits;
}

static guint
find_traits (const Judge *judge, guint index)
{
  const AdiGridRow *row = adi_grid_get_row (judge->grid, index);
  const char *clue = adi_grid_get (judge->grid, index, judge->clue);
  guint traits = find_wording (get_text (judge, index), judge->is_roster) | BIT (CANDIDATE);
  gboolean is_paired =
      judge->clue != ADI_NO_COLUMN
          ? *clue != '\0' && *adi_grid_get (judge->grid, index, judge->word) != '\0'
          : adi_grid_count_filled (judge->grid, index) > 1;

  traits |= BIT (is_paired ? PAIRED : ALONE);
  traits |= row->marks & (ADI_ROW_LISTED | ADI_ROW_TABLE) ? 0 : BIT (UNLISTED);
  traits |= row->marks & ADI_ROW_OTHER_SIGN ? BIT (OTHER_SIGN) : 0;
  traits |= row->marks & ADI_ROW_STRESSED ? BIT (STRESSED) : 0;
  traits |= row->marks & ADI_ROW_LABEL ? BIT (LABEL) : 0;
  traits |= *clue != '\0' && adi_cell_get_kind (clue) != ADI_CELL_TEXT ? BIT (ODD_CLUE) : 0;
  for (guint i = 0; i < row->width; i++) {
    const char *cell = adi_grid_get (judge->grid, index, i);

    if (strstr (cell, "___") != NULL || strstr (cell, ".....") != NULL || strstr (cell, "……"))
      traits |= BIT (BLANKS);
  }
  return traits;
}

static gboolean
sets_norm (const Judge *judge, guint index)
{
  return index >= judge->first && index <= judge->last && has (judge, index, CANDIDATE) &&
         (judge->traits[index] & judge->mask) == judge->value;
}

static void
count_traits (Judge *judge)
{
  memset (judge->sharing, 0, sizeof judge->sharing);
  judge->count = judge->gaps = 0;
  for (guint i = judge->first; i <= judge->last; i++)
    if (sets_norm (judge, i)) {
      judge->gaps += judge->count++ > 0 && adi_grid_has_gap_above (judge->grid, i);
      for (Trait trait = 0; trait < N_TRAITS; trait++)
        judge->sharing[trait] += has (judge, i, trait);
    }
}

/* Whether the row has @trait and at most a quarter of the other entries do. */
static gboolean
is_odd (const Judge *judge, guint index, Trait trait)
{
  guint own = sets_norm (judge, index);

  return has (judge, index, trait) && judge->count - own > own &&
         4 * (judge->sharing[trait] - own) <= judge->count - own;
}

static int
score_traits (const Judge *judge, guint index)
{
  int wording = 0;
  int form = 0;

  for (Trait trait = 0; trait < N_TRAITS; trait++)
    if (is_odd (judge, index, trait))
      *(trait < UNLISTED ? &wording : &form) += weights[judge->is_roster][trait];
  /* Among capitals, ordinary writing stands out as much as capitals do among it. */
  wording += is_odd (judge, index, CAPITAL) && 2 * judge->sharing[UPPER] > judge->count;
  wording += is_odd (judge, index, UPPER) && strlen (get_text (judge, index)) > MAX_ACRONYM_BYTES;
  form += is_odd (judge, index, ALONE) && adi_cell_count_words (get_text (judge, index)) > 1;
  /* `gato:` among `sol: Brilla` has only lost its clue. */
  if (is_odd (judge, index, LABEL) && wording == 0 && !is_odd (judge, index, UNLISTED) &&
      2 * judge->sharing[PAIRED] > judge->count)
    form -= 3;
  if (has (judge, index, PAPERWORK))
    form += wording + form > 0 || judge->is_roster ? 2 : 1;
  /* Among names, `Varones` or `Total` by itself is nobody. */
  if (judge->is_roster && has (judge, index, PAPERWORK) &&
      adi_cell_count_words (get_text (judge, index)) == 1)
    form += 2;
  return MIN (wording, MAX_WORDING_POINTS) + form;
}

/* The commonest form of row, where a bullet and a short text count most. */
static void
find_usual_form (Judge *judge)
{
  guint votes[8] = { 0 };
  guint best = 0;

  for (guint i = 0; i < judge->size; i++)
    if (has (judge, i, CANDIDATE)) {
      gboolean is_listed = !has (judge, i, UNLISTED);
      gboolean is_long = has (judge, i, VERY_LONG);
      guint form = is_listed << 2 | has (judge, i, PAIRED) << 1 | is_long;

      votes[form] += has (judge, i, PAPERWORK) ? 1 : (is_listed ? 2 : 1) * (is_long ? 2 : 5);
      if (votes[form] > votes[best])
        best = form;
    }
  judge->first = 0;
  judge->last = judge->size - 1;
  judge->mask = BIT (UNLISTED) | BIT (PAIRED) | BIT (VERY_LONG) | BIT (SIGN_FIRST);
  judge->value = (best & 4 ? 0 : BIT (UNLISTED)) | (best & 2 ? BIT (PAIRED) : 0) |
                 (best & 1 ? BIT (VERY_LONG) : 0);
}

/* Narrows the norm to all the rows from the first to the last that are wholly usual. */
static void
find_body (Judge *judge)
{
  guint first = ADI_NO_ROW;
  guint last = 0;

  find_usual_form (judge);
  count_traits (judge);
  for (guint i = 0; i < judge->size; i++)
    if (sets_norm (judge, i) && score_traits (judge, i) == 0) {
      first = MIN (first, i);
      last = i;
    }
  if (first != ADI_NO_ROW) {
    judge->first = first;
    judge->last = last;
    judge->mask = judge->value & BIT (UNLISTED) ? 0 : BIT (UNLISTED);
    judge->value = 0;
  }
  count_traits (judge);
}

static gboolean
is_break_above (const Judge *judge, guint index)
{
  return adi_grid_has_gap_above (judge->grid, index) && index - 1 != judge->layout->header;
}

/* Points for standing at an end of the entries, and for a blank line between it and them. */
static int
score_place (const Judge *judge, guint index, guint top, guint bottom)
{
  gboolean gaps_are_rare = judge->count >= 3 && 4 * judge->gaps <= judge->count;
  gboolean leads_in = index + 1 < judge->size && !is_break_above (judge, index + 1) &&
                      (index == 0 || is_break_above (judge, index) || index < judge->first);
  /* A section's heading comes straight before its entries. */
  int points =
      leads_in && ((is_odd (judge, index, UNLISTED) && !has (judge, index + 1, UNLISTED)) ||
                   (is_odd (judge, index, ALONE) && index > judge->first));

  if (index < judge->first)
    return points + 1 + (gaps_are_rare && index < top ? 2 : 0);
  if (index > judge->last)
    return points + 1 + (gaps_are_rare && index > bottom ? 2 : 0);
  if (gaps_are_rare && judge->count > 3 && index == judge->first &&
      is_break_above (judge, index + 1) && judge->gaps == 1)
    return NOISE_POINTS - 1;
  return points + (leads_in && index > judge->first && score_traits (judge, index) > 0);
}

/* A row that is written just as the entries are is one, whatever its wording. */
static int
score_likeness (const Judge *judge, guint index)
{
  /* In a table of pairs, `Hola` and `Gracias` are words to learn. */
  gboolean is_paperwork =
      has (judge, index, PAPERWORK) &&
      (judge->is_roster || is_odd (judge, index, DIGITS) || is_odd (judge, index, CAPITAL) ||
       is_odd (judge, index, ODD_CLUE) || !has (judge, index, PAIRED) ||
       (judge->grid->separator == 0 && judge->grid->name == NULL));

  if (is_paperwork && !judge->is_roster)
    return has (judge, index, UNLISTED) || is_odd (judge, index, BLANKS) ? 0 : 2;
  if (has (judge, index, PAIRED) && !is_odd (judge, index, PAIRED) &&
      !is_odd (judge, index, UNLISTED) && !is_odd (judge, index, OTHER_SIGN) && !is_paperwork)
    return is_odd (judge, index, ODD_CLUE) ? 2 : 4;
  return has (judge, index, UNLISTED) ? 0 : 2;
}

static gboolean
opens_mid_sentence (const char *text)
{
  g_auto (GStrv) words = adi_vocabulary_split (text, 2);

  return g_strv_length (words) == 2 && adi_vocabulary_has ("Y E O QUE DE DEL AND OR OF", words[0]);
}

/* A line that was wrapped, or typed under its word, with no word of its own. */
static gboolean
carries_on (const Judge *judge, guint index)
{
  return index > 0 && judge->clue != ADI_NO_COLUMN && judge->grid->name == NULL &&
         judge->layout->verdicts[index - 1] <= ADI_VERDICT_REST_OF_CLUE &&
         (has (judge, index - 1, PAIRED) ||
          judge->layout->verdicts[index - 1] != ADI_VERDICT_ENTRY) &&
         !adi_grid_has_gap_above (judge->grid, index) && is_odd (judge, index, ALONE) &&
         adi_grid_count_filled (judge->grid, index) == 1 && has (judge, index, UNLISTED) &&
         has (judge, index, LOWER) &&
         (is_odd (judge, index, LONG) || is_odd (judge, index, UNLISTED) ||
          is_odd (judge, index, SENTENCE) || opens_mid_sentence (get_text (judge, index)));
}

static void
doubt_row (Judge *judge, AdiDoubtKind kind, guint index)
{
  adi_grid_doubt (judge->grid, kind, adi_grid_get_row (judge->grid, index)->number,
                  get_text (judge, index));
}

static void
judge_candidates (Judge *judge)
{
  guint top;
  guint bottom;
  gboolean has_entry = FALSE;

  find_body (judge);
  for (top = judge->first;
       top > 0 && !is_break_above (judge, top) && has (judge, top - 1, CANDIDATE);)
    top--;
  for (bottom = judge->last;
       has (judge, bottom + 1, CANDIDATE) && !is_break_above (judge, bottom + 1);)
    bottom++;
  for (guint i = 0; i < judge->size; i++) {
    int points;

    /* A row that cannot be an entry is better told why. */
    if (!has (judge, i, CANDIDATE) || judge->grid->is_exact ||
        adi_cell_get_kind (get_text (judge, i)) == ADI_CELL_NUMBER)
      continue;
    points =
        score_traits (judge, i) + score_place (judge, i, top, bottom) - score_likeness (judge, i);
    if (carries_on (judge, i)) {
      judge->layout->verdicts[i] = ADI_VERDICT_REST_OF_CLUE;
      doubt_row (judge, ADI_DOUBT_JOINED_CLUE, i);
    } else if (points >= NOISE_POINTS) {
      judge->layout->verdicts[i] = ADI_VERDICT_NOISE;
    } else {
      /* A title above its list may differ from it in little but its capital. */
      if (points + (!has_entry && judge->layout->header == ADI_NO_ROW) >= NOISE_POINTS - 1)
        doubt_row (judge, ADI_DOUBT_ODD_ROW, i);
      has_entry = TRUE;
    }
  }
}

/* Whether, from the row @first on, each word has its clue on the next line. */
static gboolean
try_alternation (Judge *judge, guint first)
{
  guint pairs = 0;
  guint end = first;

  for (; end + 1 < judge->size; end += 2, pairs++) {
    const char *word = get_text (judge, end);
    const char *clue = get_text (judge, end + 1);
    guint words = adi_cell_count_words (word);
    gboolean is_led = (adi_grid_get_row (judge->grid, end)->marks & ~ADI_ROW_TABLE) != 0 &&
                      adi_grid_get_row (judge->grid, end + 1)->marks == 0;

    if (adi_grid_count_filled (judge->grid, end) > 1 || words > 3 ||
        judge->layout->verdicts[end] == ADI_VERDICT_HEADER || !has (judge, end + 1, CANDIDATE) ||
        adi_grid_count_filled (judge->grid, end + 1) > 1 ||
        adi_cell_count_words (clue) <= words + (pairs == 0 && !is_led))
      break;
  }
  if (pairs < 3 || end + 2 < judge->size)
    return FALSE;
  for (guint i = 0; i < judge->size; i++)
    if (i >= first && i < end)
      judge->layout->verdicts[i] =
          (i - first) % 2 == 0 ? ADI_VERDICT_ENTRY : ADI_VERDICT_REST_OF_CLUE;
    else if (has (judge, i, CANDIDATE) && (i < first || has (judge, i, LONG)))
      judge->layout->verdicts[i] = ADI_VERDICT_NOISE;
  doubt_row (judge, ADI_DOUBT_JOINED_CLUE, first + 1);
  return TRUE;
}

/* A long table has its header again on each page, or above each unit. */
static gboolean
repeats_header (const Judge *judge, guint index)
{
  guint header = judge->layout->header;

  if (header == ADI_NO_ROW || adi_grid_count_filled (judge->grid, header) < 2)
    return FALSE;
  for (guint i = 0; i < judge->grid->width; i++)
    if (!g_str_equal (adi_grid_get (judge->grid, index, i), adi_grid_get (judge->grid, header, i)))
      return FALSE;
  return TRUE;
}

/* A rule across the page, or a row with nothing but its number. */
static gboolean
is_blank (const Judge *judge, guint index)
{
  const char *text = get_text (judge, index);

  if (adi_grid_count_filled (judge->grid, index) == 1 && strspn (text, "-_=*~.─ ") == strlen (text))
    return TRUE;
  return *adi_grid_get (judge->grid, index, judge->word) == '\0' &&
         *adi_grid_get (judge->grid, index, judge->clue) == '\0' &&
         adi_cell_get_case (text) == ADI_CASE_NONE;
}

/* What the header or the source's own marks settle. ADI_VERDICT_ENTRY leaves it open. */
static AdiRowVerdict
judge_by_marks (const Judge *judge, guint index)
{
  guint header = judge->layout->header;
  guint marks = adi_grid_get_row (judge->grid, index)->marks;

  if (index == header || repeats_header (judge, index) ||
      (header != ADI_NO_ROW && index > header && (marks & ADI_ROW_HEADER)))
    return ADI_VERDICT_HEADER;
  if (is_blank (judge, index))
    return ADI_VERDICT_BLANK;
  if ((header != ADI_NO_ROW && index < header) || (marks & ADI_ROW_HEADING))
    return ADI_VERDICT_NOISE;
  if (marks & ADI_ROW_OFF)
    return ADI_VERDICT_OFF;
  return marks & ADI_ROW_CLUE ? ADI_VERDICT_REST_OF_CLUE : ADI_VERDICT_ENTRY;
}

static gboolean
may_be_title (const Judge *judge, guint index)
{
  const char *text = get_text (judge, index);

  return judge->layout->verdicts[index] == ADI_VERDICT_NOISE &&
         adi_grid_count_filled (judge->grid, index) == 1 && strstr (text, "___") == NULL &&
         strpbrk (text, "!,") == NULL && adi_cell_count_words (text) <= MAX_TITLE_WORDS;
}

/* The first row names the list, if it is no entry and no field of a form. A row further down that
 * was made to stand out does so too, but is reported with the others around it. */
static void
find_title (Judge *judge)
{
  guint marks = adi_grid_get_row (judge->grid, 0)->marks;

  judge->layout->title = ADI_NO_ROW;
  for (guint i = 0; i < judge->size && judge->layout->verdicts[i] != ADI_VERDICT_ENTRY; i++)
    if (judge->layout->title == ADI_NO_ROW && may_be_title (judge, i) &&
        (i == 0 ||
         (adi_grid_get_row (judge->grid, i)->marks & (ADI_ROW_HEADING | ADI_ROW_STRESSED))))
      judge->layout->title = i;
  if (judge->layout->title != 0)
    return;
  judge->layout->verdicts[0] = ADI_VERDICT_TITLE;
  if (!judge->layout->is_header_certain && !(marks & (ADI_ROW_HEADING | ADI_ROW_LABEL)))
    doubt_row (judge, ADI_DOUBT_TITLE, 0);
}

static guint
find_first_source (const AdiRole *roles)
{
  for (guint i = 0; i < ADI_MAX_COLUMNS; i++)
    if (roles[i] == ADI_ROLE_WORD || roles[i] >= ADI_ROLE_MORE_WORDS)
      return i;
  return 0;
}

void
adi_rows_judge (AdiGrid *grid, gboolean is_roster, AdiLayout *layout)
{
  g_autofree guint *traits = g_new0 (guint, adi_grid_get_size (grid));
  Judge judge = { grid,
                  layout,
                  is_roster,
                  adi_grid_get_size (grid),
                  find_first_source (layout->roles),
                  adi_roles_find (layout->roles, ADI_ROLE_CLUE),
                  .traits = traits };
  guint level = adi_roles_find (layout->roles, ADI_ROLE_LEVEL);
  gboolean alternates = FALSE;

  layout->verdicts = g_new (guint8, judge.size);
  for (guint i = 0; i < judge.size; i++) {
    layout->verdicts[i] = judge_by_marks (&judge, i);
    /* Only an entry has a level. */
    if (layout->verdicts[i] == ADI_VERDICT_ENTRY &&
        !adi_headings_parse_level (adi_grid_get (grid, i, level), NULL))
      traits[i] = find_traits (&judge, i);
  }
  for (guint first = 0; first < 4 && !alternates && !is_roster && !grid->is_exact; first++)
    alternates = try_alternation (&judge, first);
  if (!alternates)
    judge_candidates (&judge);
  find_title (&judge);
}
