#include "row-norm.h"

#include "keywords.h"
#include "letters.h"

#include <string.h>

static guint
find_wording (const char *text, gboolean is_roster)
{
  g_autofree char *line = g_strstrip (g_strdup (text));
  guint words = adi_cell_count_words (line);
  AdiCase letter_case = adi_cell_get_case (line);
  const char *last = *line != '\0' ? strrchr (line, '\0') - 1 : line;
  guint traits = letter_case != ADI_CASE_NONE ? BIT (LOWER + letter_case - ADI_CASE_LOWER) : 0;

  /* A name's length says little. */
  traits |= words >= 3 && !is_roster ? BIT (LONG) : 0;
  traits |= words >= (is_roster ? 8 : 4) ? BIT (VERY_LONG) : 0;
  traits |= *last != '\0' && strchr (".!?", *last) != NULL ? BIT (SENTENCE) : 0;
  traits |= *last == ':' ? BIT (LABEL) : 0;
  traits |= strpbrk (line, "0123456789") != NULL ? BIT (DIGITS) : 0;
  traits |= *line != '\0' && strchr ("#/<=[{%@", *line) != NULL ? BIT (SIGN_FIRST) : 0;
  if (letter_case != ADI_CASE_LOWER && adi_keywords_is_paperwork (line))
    traits |= BIT (PAPERWORK);
  return traits;
}

guint
adi_row_find_traits (const Judge *judge, guint index)
{
  const AdiGridRow *row = adi_grid_get_row (judge->grid, index);
  const char *clue = adi_grid_get (judge->grid, index, judge->clue);
  const char *text = get_text (judge, index);
  guint traits = find_wording (text, judge->is_roster) | BIT (CANDIDATE);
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
  /* A pupil may have a line to sign on, which makes no form of her row. */
  if (judge->is_roster && !(traits & BIT (PAPERWORK)) && strchr (text, ':') == NULL &&
      adi_cell_count_words (text) > 1)
    return traits;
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

Row
adi_row_compare (const Judge *judge, guint index)
{
  Row row = { index, .odd = judge->traits[index] & BIT (PAPERWORK) };

  for (Trait trait = 0; trait < N_TRAITS; trait++)
    row.odd |= is_odd (judge, index, trait) ? BIT (trait) : 0;
  /* Small letters tell against a name, but not against a word. */
  if (!judge->is_roster)
    row.odd &= ~BIT (LOWER);
  row.differences = adi_count_bits (row.odd);
  return row;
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

void
adi_rows_find_body (Judge *judge)
{
  guint first = ADI_NO_ROW;
  guint last = 0;

  find_usual_form (judge);
  count_traits (judge);
  for (guint i = 0; i < judge->size; i++)
    if (sets_norm (judge, i) && adi_row_compare (judge, i).differences == 0) {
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
  for (judge->top = judge->first;
       has (judge, judge->top - 1, CANDIDATE) && !is_break_above (judge, judge->top);)
    judge->top--;
  for (judge->bottom = judge->last;
       has (judge, judge->bottom + 1, CANDIDATE) && !is_break_above (judge, judge->bottom + 1);)
    judge->bottom++;
}
