/* Gives each row its verdict. The entries are the run of rows that look alike, and the rules that
 * compare a row with them are in `rules`, in the order that docs/word-lists.md states. */

#include "row-norm.h"

#include "keywords.h"
#include "letters.h"

#include <string.h>

#define MAX_ACRONYM_BYTES 4
#define MAX_TITLE_WORDS 8

typedef enum {
  UNSETTLED,
  KEEP,
  DOUBT,
  SKIP,
  JOIN
} Ruling;

/* Whether the row starts a block of several, as a section's title does. */
static gboolean
leads_in (const Judge *judge, guint index)
{
  return index + 1 < judge->size && !is_break_above (judge, index + 1) &&
         (index < judge->first || is_break_above (judge, index));
}

static gboolean
differs_in (const Row *row, guint traits)
{
  return (row->odd & traits) != 0;
}

static guint
count_words (const Judge *judge, const Row *row)
{
  return adi_cell_count_words (get_text (judge, row->index));
}

/* What titles and notes often have and entries seldom: an opening such as `Semana`, no bullet among
 * bullets, several words with no clue among pairs, or capitals where the rest have small letters,
 * and the reverse. */
static gboolean
hints_at_title (const Judge *judge, const Row *row)
{
  if (differs_in (row, BIT (PAPERWORK) | BIT (UNLISTED)) ||
      (differs_in (row, BIT (CAPITAL)) && 2 * judge->sharing[UPPER] > judge->count))
    return TRUE;
  if (judge->is_roster)
    return differs_in (row, BIT (ALONE) | BIT (PAIRED) | BIT (VERY_LONG) | BIT (UPPER));
  return differs_in (row, BIT (UPPER)) ||
         (differs_in (row, BIT (ALONE)) && count_words (judge, row) > 1);
}

/* It differs in three ways, or in two of which one hints at a title. A number is enough among
 * names, and so are capitals among words, but for an acronym's. */
static gboolean
stands_out (const Judge *judge, const Row *row)
{
  if (row->differences >= (hints_at_title (judge, row) ? 2 : 3))
    return TRUE;
  if (judge->is_roster)
    return differs_in (row, BIT (DIGITS));
  return differs_in (row, BIT (UPPER)) && strlen (get_text (judge, row->index)) > MAX_ACRONYM_BYTES;
}

static gboolean
opens_mid_sentence (const char *text)
{
  g_auto (GStrv) words = adi_keywords_split (text, 2);

  return g_strv_length (words) == 2 && adi_keywords_has ("Y E O QUE DE DEL AND OR OF", words[0]);
}

/* A line that was wrapped, or typed under its word, with no word of its own. */
static Ruling
rule_wrapped_clue (const Judge *judge, const Row *row)
{
  guint index = row->index;
  AdiRowVerdict above = index > 0 ? judge->layout->verdicts[index - 1] : ADI_VERDICT_BLANK;
  gboolean follows_clue = above == ADI_VERDICT_REST_OF_CLUE ||
                          (above == ADI_VERDICT_ENTRY && has (judge, index - 1, PAIRED));

  if (!follows_clue || judge->clue == ADI_NO_COLUMN || judge->grid->name != NULL ||
      adi_grid_has_gap_above (judge->grid, index) || !differs_in (row, BIT (ALONE)) ||
      adi_grid_count_filled (judge->grid, index) != 1 || !has (judge, index, UNLISTED) ||
      !has (judge, index, LOWER))
    return UNSETTLED;
  return differs_in (row, BIT (LONG) | BIT (UNLISTED) | BIT (SENTENCE)) ||
                 opens_mid_sentence (get_text (judge, index))
             ? JOIN
             : UNSETTLED;
}

/* Among names, `Varones` or `Total` by itself is nobody, but `Segundo Paz` may be somebody. */
static Ruling
rule_nobody (const Judge *judge, const Row *row)
{
  if (!judge->is_roster || !differs_in (row, BIT (PAPERWORK)))
    return UNSETTLED;
  return row->differences > 1 || count_words (judge, row) == 1 ? SKIP : UNSETTLED;
}

/* A row that has two parts as the entries do is one, whatever its wording. In a table of pairs,
 * even `Hola` and `Gracias` are words to learn. */
static Ruling
rule_pair (const Judge *judge, const Row *row)
{
  gboolean is_typed = judge->grid->separator == 0 && judge->grid->name == NULL;

  if (!has (judge, row->index, PAIRED) ||
      differs_in (row, BIT (PAIRED) | BIT (UNLISTED) | BIT (OTHER_SIGN)))
    return UNSETTLED;
  if (differs_in (row, BIT (PAPERWORK)) &&
      (judge->is_roster || is_typed ||
       differs_in (row, BIT (DIGITS) | BIT (CAPITAL) | BIT (ODD_CLUE))))
    return UNSETTLED;
  return row->is_apart && stands_out (judge, row) ? DOUBT : KEEP;
}

/* A bullet, or a place in a table, makes an entry of all but a row that has several things against
 * it. */
static Ruling
rule_bullet (const Judge *judge, const Row *row)
{
  gboolean is_misplaced = row->is_apart || (row->is_at_edge && differs_in (row, BIT (PAPERWORK)));

  if (has (judge, row->index, UNLISTED))
    return UNSETTLED;
  if (differs_in (row, FORM_SIGNS))
    return row->differences > 2 || (row->differences > 1 && row->is_at_edge) ? SKIP : DOUBT;
  if (row->differences >= 3 && is_misplaced)
    return SKIP;
  if (row->differences >= 3)
    return row->is_at_edge || hints_at_title (judge, row) ? DOUBT : KEEP;
  if (row->is_apart)
    return row->differences > 0 ? DOUBT : KEEP;
  return row->is_at_edge && stands_out (judge, row) && (!judge->has_entry || judge->is_roster)
             ? DOUBT
             : KEEP;
}

/* Blanks to fill in, a label that ends in a colon, or a comment. */
static Ruling
rule_form (const Judge *judge, const Row *row)
{
  if (!differs_in (row, FORM_SIGNS))
    return UNSETTLED;
  /* `gato:` among `sol: Brilla` has only lost its clue. */
  if ((row->odd & ~BIT (ALONE)) == BIT (LABEL) && 2 * judge->sharing[PAIRED] > judge->count &&
      !row->is_apart)
    return KEEP;
  return differs_in (row, BIT (BLANKS)) || row->differences > 1 || row->is_at_edge ? SKIP : DOUBT;
}

/* Beyond a blank line, any difference is enough. */
static Ruling
rule_apart (const Judge *judge, const Row *row)
{
  if (!row->is_apart)
    return UNSETTLED;
  return row->differences > 0 ? SKIP : DOUBT;
}

/* A section's title comes straight before its entries, and lacks their bullet or their clue. */
static Ruling
rule_section (const Judge *judge, const Row *row)
{
  if (!leads_in (judge, row->index))
    return row->odd == (BIT (ALONE) | BIT (CAPITAL)) && has (judge, row->index + 1, PAIRED)
               ? DOUBT
               : UNSETTLED;
  if (differs_in (row, BIT (UNLISTED)) && !has (judge, row->index + 1, UNLISTED))
    return SKIP;
  if (!differs_in (row, BIT (ALONE)) || row->index < judge->first)
    return UNSETTLED;
  return row->differences > 1 || hints_at_title (judge, row) ? SKIP : DOUBT;
}

/* A row that stands out is a title or a note at the edge. Among the entries, odd wording is not
 * enough. */
static Ruling
rule_title_or_note (const Judge *judge, const Row *row)
{
  if (!stands_out (judge, row))
    return UNSETTLED;
  if (row->is_at_edge)
    return SKIP;
  return row->differences >= 3 && differs_in (row, BIT (PAPERWORK) | BIT (UNLISTED) | BIT (ALONE))
             ? SKIP
             : DOUBT;
}

/* Entries may differ a little, but less so at the edge, and a title above a list with no header may
 * differ from it in nothing but its capital. A lost bullet is never a little. */
static Ruling
rule_alike (const Judge *judge, const Row *row)
{
  gboolean may_be_title = !judge->has_entry && judge->layout->header == ADI_NO_ROW;
  /* `Buenos días` is a phrase to learn as often as a greeting. */
  gboolean has_hint =
      hints_at_title (judge, row) && (judge->is_roster || row->odd != BIT (PAPERWORK));

  if (row->differences == 0 ||
      (!row->is_at_edge && !may_be_title && !differs_in (row, BIT (UNLISTED))))
    return KEEP;
  return row->differences == 1 && !may_be_title && !has_hint ? KEEP : UNSETTLED;
}

/* The first rule that settles a row holds. A row that none settles is kept, in doubt. */
static Ruling
apply_rules (const Judge *judge, guint index)
{
  static Ruling (*const rules[]) (const Judge *, const Row *) = {
    rule_wrapped_clue, rule_nobody,  rule_pair,          rule_bullet, rule_form,
    rule_apart,        rule_section, rule_title_or_note, rule_alike,
  };
  Row row = adi_row_compare (judge, index);
  gboolean is_lone_first = index == judge->first && judge->count > 3 && judge->gaps == 1 &&
                           is_break_above (judge, index + 1);
  Ruling ruling = UNSETTLED;

  row.is_at_edge = index < judge->first || index > judge->last || leads_in (judge, index);
  row.is_apart = judge->count >= 3 && 4 * judge->gaps <= judge->count &&
                 (index < judge->top || index > judge->bottom || is_lone_first);
  for (gsize i = 0; i < G_N_ELEMENTS (rules) && ruling == UNSETTLED; i++)
    ruling = rules[i](judge, &row);
  return ruling == UNSETTLED ? DOUBT : ruling;
}

static void
doubt_row (Judge *judge, AdiDoubtKind kind, guint index)
{
  adi_grid_doubt (judge->grid, kind, adi_grid_get_row (judge->grid, index)->number,
                  get_text (judge, index));
}

static gboolean
heads_pairs (const Judge *judge, guint index)
{
  return has (judge, index, ALONE) && has (judge, index + 1, PAIRED) &&
         has (judge, index + 2, PAIRED);
}

static guint
find_first_pair (const Judge *judge)
{
  guint first = 0;

  while (first < judge->size && !has (judge, first, PAIRED))
    first++;
  return first;
}

/* A table of pairs in sections has a lone cell above each, the first included, and nowhere else.
 * Returns whether that shows, which takes three sections, or two whose titles are no list's. */
static gboolean
has_sections (const Judge *judge)
{
  guint first = find_first_pair (judge);
  guint last = judge->size - 1;
  guint count = 0;

  while (last > first && !has (judge, last, PAIRED))
    last--;
  if (judge->is_roster || !heads_pairs (judge, first - 1))
    return FALSE;
  for (guint i = first - 1; i < last; i++) {
    if (has (judge, i, ALONE) && !heads_pairs (judge, i))
      return FALSE;
    count += has (judge, i, ALONE);
  }
  return count >= 3 || (count == 2 && !has (judge, first - 1, PAPERWORK));
}

/* Even among words that have no clue, or above one pair alone, its capital tells a section. */
static gboolean
heads_small_letters (const Judge *judge, guint index)
{
  return has (judge, index, ALONE) && !has (judge, index, LOWER) && !has (judge, index, SENTENCE) &&
         has (judge, index + 1, PAIRED) && has (judge, index + 1, LOWER);
}

static gboolean
has_capital_sections (const Judge *judge)
{
  guint first = find_first_pair (judge), count = 0;

  for (guint i = 0; i < judge->size; i++)
    count += heads_small_letters (judge, i);
  return !judge->is_roster && count > 1 && heads_small_letters (judge, first - 1) &&
         !has (judge, first - 1, PAPERWORK);
}

static void
judge_candidates (Judge *judge)
{
  gboolean is_in_sections = has_sections (judge);
  gboolean is_in_capitals = has_capital_sections (judge);

  adi_rows_find_body (judge);
  for (guint i = 0; i < judge->size; i++) {
    Ruling ruling;

    /* A row that cannot be an entry is better told why. */
    if (!has (judge, i, CANDIDATE) || adi_cell_get_kind (get_text (judge, i)) == ADI_CELL_NUMBER)
      continue;
    ruling = apply_rules (judge, i);
    if (((is_in_sections && heads_pairs (judge, i)) ||
         (is_in_capitals && heads_small_letters (judge, i))) &&
        ruling != JOIN && !(adi_grid_get_row (judge->grid, i)->marks & ADI_ROW_LISTED))
      ruling = SKIP;
    if (ruling == SKIP || ruling == JOIN)
      judge->layout->verdicts[i] = ruling == SKIP ? ADI_VERDICT_NOISE : ADI_VERDICT_REST_OF_CLUE;
    else
      judge->has_entry = TRUE;
    if (ruling == DOUBT || ruling == JOIN)
      doubt_row (judge, ruling == DOUBT ? ADI_DOUBT_ODD_ROW : ADI_DOUBT_JOINED_CLUE, i);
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
  if ((header != ADI_NO_ROW && index < header) || (marks & ADI_ROW_ASIDE))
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
        (i == 0 || (adi_grid_get_row (judge->grid, i)->marks & (ADI_ROW_ASIDE | ADI_ROW_STRESSED))))
      judge->layout->title = i;
  if (judge->layout->title != 0)
    return;
  judge->layout->verdicts[0] = ADI_VERDICT_TITLE;
  if (!judge->layout->is_header_certain && !(marks & (ADI_ROW_ASIDE | ADI_ROW_LABEL)))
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
        !adi_keywords_parse_level (adi_grid_get (grid, i, level), NULL))
      traits[i] = adi_row_find_traits (&judge, i);
  }
  for (guint first = 0; first < 4 && !alternates && !is_roster && !grid->is_exact; first++)
    alternates = try_alternation (&judge, first);
  if (!alternates && !grid->is_exact)
    judge_candidates (&judge);
  find_title (&judge);
}
