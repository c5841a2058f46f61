#include "layout.h"

#include "keywords.h"

#include <string.h>

#define MAX_HEADING_WORDS 5

typedef struct {
  guint filled;
  guint known;
  guint kinds; /* How many kinds of heading there are among the known. */
  guint counts[ADI_N_HEADINGS];
  guint most_words;
  gboolean has_exact_word;
  gboolean has_later_clue; /* A clue's heading that is not in the first cell. */
} Headings;

static Headings
read_headings (const AdiGrid *grid, guint index)
{
  Headings found = { 0 };

  for (guint i = 0; index < adi_grid_get_size (grid) && i < grid->width; i++) {
    const char *cell = adi_grid_get (grid, index, i);
    gboolean is_exact;
    AdiHeading heading = adi_headings_classify (cell, &is_exact);

    if (*cell == '\0')
      continue;
    found.has_exact_word |= heading == ADI_HEADING_WORD && is_exact;
    found.has_later_clue |= heading == ADI_HEADING_CLUE && is_exact && found.filled > 0 &&
                            found.counts[ADI_HEADING_CLUE] == 0;
    found.filled++;
    found.known += heading != ADI_HEADING_UNKNOWN;
    found.kinds += heading != ADI_HEADING_UNKNOWN && found.counts[heading] == 0;
    found.counts[heading]++;
    found.most_words = MAX (found.most_words, adi_cell_count_words (cell));
  }
  return found;
}

/* `palabra` and `pista` are also words that a class may learn, so one known heading is a header
 * only beside nothing that reads as a clue, and `pregunta, question` is an entry. */
static gboolean
are_known_headings (const Headings *found)
{
  if (found->kinds >= 3 && found->known == found->filled)
    return TRUE;
  if (found->most_words > (found->has_exact_word || found->has_later_clue ? MAX_HEADING_WORDS : 3))
    return FALSE;
  if (found->kinds >= 2 || found->counts[ADI_HEADING_LANGUAGE] >= 2 ||
      found->counts[ADI_HEADING_WORD] >= 2)
    return 2 * found->known >= found->filled || found->has_exact_word || found->has_later_clue;
  return (found->has_exact_word || found->has_later_clue) &&
         (found->most_words <= 2 || found->filled >= 3);
}

/* How many cells of the row at @index differ from the column below as a heading would. A cell of
 * text above a column of numbers, files or levels counts twice. */
static guint
count_contrasts (const AdiGrid *grid, guint index, const AdiGridShape *below)
{
  guint contrasts = 0;
  guint plurals = 0;

  for (guint i = 0; i < grid->width; i++) {
    const AdiColumnShape *column = &below->columns[i];
    const char *cell = adi_grid_get (grid, index, i);
    AdiCellKind kind = adi_cell_get_kind (cell);
    AdiCase letter_case = adi_cell_get_case (cell);
    guint words = adi_cell_count_words (cell);

    if (kind == ADI_CELL_EMPTY || column->filled < 2)
      continue;
    if (words > MAX_HEADING_WORDS ||
        (kind == ADI_CELL_LETTER && column->kinds[kind] == column->filled) ||
        (kind == ADI_CELL_NUMBER && !g_str_equal (cell, "#")))
      return 0;
    if (kind == ADI_CELL_TEXT
            ? column->kinds[ADI_CELL_TEXT] == 0 ||
                  (column->levels == column->filled && !adi_keywords_parse_level (cell, NULL))
            : column->kinds[kind] == 0)
      contrasts += 2;
    else if ((kind == ADI_CELL_TEXT && column->cases[letter_case] == 0 &&
              letter_case != ADI_CASE_LOWER) ||
             (words <= 2 && column->phrases == column->filled) ||
             adi_headings_classify (cell, NULL) != ADI_HEADING_UNKNOWN)
      contrasts++;
    plurals += g_str_has_suffix (cell, "s") && 2 * column->plurals < column->filled;
  }
  /* Topics are named in the plural, above their words in the singular. */
  return plurals >= 3 ? MAX (contrasts, 2) : contrasts;
}

/* `Lista de alumnos` is a title where a fuller header follows it. */
static guint
find_roster_header (const AdiGrid *grid, guint end)
{
  guint best = ADI_NO_ROW;
  guint most = 0;

  for (guint i = 0; i < end; i++) {
    guint score = 0;

    for (guint j = 0; j < grid->width; j++)
      if (adi_headings_classify_name (adi_grid_get (grid, i, j)) != ADI_NAME_HEADING_NONE)
        score += 2 * ADI_MAX_COLUMNS;
    score += score > 0 ? adi_grid_count_filled (grid, i) : 0;
    /* `Alumnos: 25` under the list heads nothing. */
    if (i + 1 < adi_grid_get_size (grid) && (score > most || (score == most && i == best + 1)) &&
        score > 0) {
      best = i;
      most = score;
    }
  }
  return best;
}

/* Whether the row may stand above a header, as a title or a form does. */
static gboolean
is_preamble (const AdiGrid *grid, guint index, const AdiGridShape *shape)
{
  guint marks = adi_grid_get_row (grid, index)->marks;
  const char *text = adi_grid_get_first_text (grid, index);

  if (marks & ADI_ROW_LISTED)
    return shape->n_tables > 1;
  return (marks & ADI_ROW_ASIDE) || (shape->n_tables > 1 && !(marks & ADI_ROW_TABLE)) ||
         adi_grid_count_filled (grid, index) < MIN (shape->usual_width, 3) ||
         (adi_keywords_is_paperwork (text) && adi_cell_get_case (text) != ADI_CASE_LOWER) ||
         (index < 2 && adi_grid_has_gap_above (grid, index + 1) &&
          !adi_grid_has_gap_above (grid, index + 2));
}

static gboolean
try_row (AdiGrid *grid, guint index, const AdiGridShape *shape, AdiLayout *layout)
{
  const AdiGridRow *row = adi_grid_get_row (grid, index);
  Headings found = read_headings (grid, index);
  Headings next = read_headings (grid, index + 1);
  gboolean is_typed = grid->separator == 0 && grid->name == NULL && !(row->marks & ADI_ROW_TABLE) &&
                      found.filled == 2;
  AdiGridShape below;

  if ((row->marks & ADI_ROW_LISTED) || (shape->n_tables > 1 && !(row->marks & ADI_ROW_TABLE)))
    return FALSE;
  /* A typed list has titles, such as `Semana 2: Palabras agudas`, but seldom a header. */
  if (is_typed && found.most_words > 1)
    return FALSE;
  if (are_known_headings (&found)) {
    /* A list of languages goes on as it starts, and a title may have a header under it. */
    if (are_known_headings (&next) && next.filled >= found.filled)
      return FALSE;
    layout->is_header_certain = 3 * found.known >= found.filled;
    if (!layout->is_header_certain)
      adi_grid_doubt (grid, ADI_DOUBT_HEADER, row->number, adi_grid_get_first_text (grid, index));
    return TRUE;
  }
  if (found.filled < 2 || (row->marks & (ADI_ROW_ASIDE | ADI_ROW_OTHER_SIGN)))
    return FALSE;
  if (row->marks & ADI_ROW_HEADER)
    return layout->is_header_certain = TRUE;
  if (is_typed || are_known_headings (&next))
    return FALSE;
  adi_grid_shape_measure (&below, grid, index + 1);
  if (!adi_grid_shape_is_side_by_side (&below, grid, index) &&
      (found.filled < shape->usual_width || count_contrasts (grid, index, &below) < 2 ||
       (found.known == 2 && found.filled == 2 && next.known == 2)))
    return FALSE;
  adi_grid_doubt (grid, ADI_DOUBT_HEADER, row->number, adi_grid_get_first_text (grid, index));
  return TRUE;
}

void
adi_header_find (AdiGrid *grid, gboolean is_roster, AdiLayout *layout)
{
  guint end = MIN (adi_grid_get_size (grid), ADI_HEADER_SEARCH_ROWS);
  AdiGridShape shape;

  layout->header = is_roster ? find_roster_header (grid, end) : ADI_NO_ROW;
  for (guint i = 0; i < end && layout->header == ADI_NO_ROW && !is_roster && !grid->is_exact; i++) {
    const AdiGridRow *row = adi_grid_get_row (grid, i);

    if (adi_headings_are_certain ((char **) grid->cells->pdata + row->first_cell, row->width,
                                  FALSE))
      layout->header = i;
  }
  layout->is_header_certain = layout->header != ADI_NO_ROW;
  if (layout->is_header_certain || grid->is_exact)
    return;
  adi_grid_shape_measure (&shape, grid, 0);
  for (guint i = 0; i < end; i++) {
    if (try_row (grid, i, &shape, layout))
      layout->header = i;
    if (layout->header != ADI_NO_ROW || !is_preamble (grid, i, &shape))
      return;
  }
}
