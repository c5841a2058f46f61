#include "readers.h"

#include "keywords.h"
#include "letters.h"
#include "pattern.h"

#include <string.h>

/* The shape of a text shows in this many lines. */
#define SURVEYED_LINES 2000
#define MAX_SURVEYED_BYTES 4096
/* Before a period, in a line that is too long to be a saying to guess. */
#define MAX_TERM_WORDS 5

/* A comma with a space after it, which also occurs inside phrases. */
#define SPACED_COMMA ADI_SEPARATOR_RUNS

typedef struct {
  guint votes[ADI_N_SEPARATORS];
  guint listed_votes[ADI_N_SEPARATORS];
  guint lines;
  guint listed;
  guint phrases;   /* Lines of three words or more that are not runs. */
  guint runs;      /* Lines with three items or more. */
  guint long_runs; /* Four words or more. */
  guint items;
  guint phrase_items;
  guint long_openings; /* Lines whose first comma comes after three words or more. */
  guint counted;       /* Lines whose number follows that of the line before. */
  guint64 last_number;
  guint clue_labels;
} Survey;

/* The character of a separator that splits CSV fields, or 0. */
static const char characters[ADI_N_SEPARATORS] = {
  [ADI_SEPARATOR_TAB] = '\t',
  [ADI_SEPARATOR_SEMICOLON] = ';',
  [ADI_SEPARATOR_COMMA] = ',',
  [ADI_SEPARATOR_BAR] = '|',
};

/* Blanks out quoted fields and brackets, whose separators are text. */
static void
mask (char *line, char opening, char closing)
{
  for (char *open = strchr (line, opening); open != NULL; open = strchr (open + 1, opening)) {
    char *close = strchr (open + 1, closing);

    if (close == NULL)
      break;
    memset (open + 1, 'x', close - open - 1);
    open = close;
  }
}

static AdiSeparator
vote_for_weak_sign (const char *line)
{
  g_auto (AdiRow) row = { 0 };

  for (AdiSeparator i = ADI_SEPARATOR_DASH; i <= ADI_SEPARATOR_SPACES; i++)
    if (adi_line_split (line, i, &row) &&
        (i != ADI_SEPARATOR_PERIOD || g_str_has_suffix (adi_row_get (&row, 0), "?") ||
         adi_cell_count_words (adi_row_get (&row, 0)) <=
             (g_utf8_strlen (line, -1) > ADI_MAX_WORD_CHARS ? MAX_TERM_WORDS : 2)))
      return i;
  return strstr (line, ", ") != NULL ? SPACED_COMMA : ADI_SEPARATOR_NONE;
}

static gboolean
is_run_of_single_words (const char *line)
{
  g_auto (AdiRun) run = { 0 };

  adi_run_parse (&run, line);
  return run.items->len >= 3 && run.most_words == 1;
}

/* What one line, without its bullet, is split by. A mark with no space after it comes from a
 * program; among the marks that people type, the first counts. */
static AdiSeparator
vote (char *line)
{
  static AdiPattern entity = { .source = "&#?\\w{2,8};", .signs = "&" };
  const char *semicolon;
  const char *dash;

  mask (line, '"', '"');
  mask (line, '(', ')');
  for (const char *end = line; adi_pattern_find (&entity, end, &end) != NULL;)
    line[end - line - 1] = 'x';
  if (strchr (line, '\t') != NULL)
    return ADI_SEPARATOR_TAB;
  semicolon = strchr (line, ';');
  if (semicolon != NULL && semicolon[1] != ' ')
    return ADI_SEPARATOR_SEMICOLON;
  if (semicolon != NULL && is_run_of_single_words (line))
    return SPACED_COMMA;
  dash = adi_line_find_dash (line);
  for (const char *p = strpbrk (line, ";:,|"); p != NULL; p = strpbrk (p + 1, ";:,|")) {
    gboolean in_number = p > line && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1]);

    /* The comma that ends `gato, perro,` leads on to the next line. */
    if (g_str_equal (p, ",") && strstr (line, ", ") != NULL)
      break;
    if (dash != NULL && dash <= p && (p[1] == ' ' || *p == ':'))
      return ADI_SEPARATOR_DASH;
    if (*p == ';' || *p == '|')
      return *p == ';' ? ADI_SEPARATOR_SEMICOLON : ADI_SEPARATOR_BAR;
    if (!in_number && (*p == ':' ? p[1] != '\0' && p[1] != '/' : p[1] != ' '))
      return *p == ':' ? ADI_SEPARATOR_COLON : ADI_SEPARATOR_COMMA;
  }
  return vote_for_weak_sign (line);
}

static void
survey_items (Survey *survey, const char *line, AdiSeparator sign)
{
  g_auto (AdiRun) run = { 0 };

  adi_run_parse (&run, line);
  survey->phrases += !adi_run_is_words (&run) && adi_cell_count_words (line) >= 3;
  if (sign != SPACED_COMMA || run.items->len == 0)
    return;
  survey->runs += run.items->len >= 3;
  survey->long_runs += run.items->len >= 4 && adi_run_is_words (&run);
  survey->items += run.items->len;
  survey->phrase_items += run.n_phrases;
  survey->long_openings += adi_cell_count_words (run.items->pdata[0]) >= 3;
}

static void
survey_line (Survey *survey, const char *whole)
{
  guint marks = 0;
  g_autofree char *line = g_strstrip (adi_cell_strip_emphasis (adi_line_skip_lead (whole, &marks)));
  char *after_number;
  guint64 number = g_ascii_strtoull (line, &after_number, 10);
  AdiSeparator sign;

  /* Headings, tables and the blanks of a form are not written as the list is. */
  if ((marks & ADI_ROW_ASIDE) || *line == '|' || adi_cell_count_words (line) == 0 ||
      (marks == 0 && strstr (line, ": __") != NULL))
    return;
  if (after_number > line && *after_number == ' ') {
    survey->counted += number == survey->last_number + 1;
    survey->last_number = number;
    memmove (line, g_strchug (after_number), strlen (after_number) + 1);
  }
  survey->clue_labels += adi_headings_skip_label (line, ADI_HEADING_CLUE) != line;
  sign = vote (line);
  if (sign == SPACED_COMMA && g_ascii_isupper (*line) && adi_keywords_is_paperwork (line))
    sign = ADI_SEPARATOR_NONE;
  survey->votes[sign]++;
  survey->lines++;
  survey->listed_votes[sign] += marks != 0;
  survey->listed += marks != 0;
  survey_items (survey, line, sign);
}

static AdiSeparator
elect (const Survey *survey, gboolean keeps_commas)
{
  AdiSeparator best = ADI_SEPARATOR_NONE;
  guint most = 0;

  for (AdiSeparator i = ADI_SEPARATOR_TAB; i < ADI_SEPARATOR_NONE; i++) {
    /* Nobody types a tab by chance. */
    guint votes = survey->votes[i] * (i == ADI_SEPARATOR_TAB ? 2 : 1);
    gboolean is_common = 2 * votes >= survey->lines ||
                         (survey->listed >= 3 && 2 * survey->listed_votes[i] > survey->listed);

    /* A few sayings with a comma do not make a list CSV. */
    if (votes > most && (i < ADI_SEPARATOR_DASH || is_common)) {
      best = i;
      most = votes;
    }
  }
  if (best != SPACED_COMMA)
    return best;
  if (2 * survey->runs >= most && 6 * survey->phrase_items <= survey->items && !keeps_commas)
    return ADI_SEPARATOR_RUNS;
  return keeps_commas || 2 * (survey->long_openings + survey->long_runs) > most
             ? ADI_SEPARATOR_NONE
             : ADI_SEPARATOR_COMMA;
}

/* Whether @separator splits a header off one of the first lines. */
static gboolean
try_header (AdiCursor cursor, AdiSeparator separator, gboolean is_roster, AdiStyle *style)
{
  g_auto (AdiRow) row = { 0 };

  for (guint seen = 0; seen < ADI_HEADER_SEARCH_ROWS && adi_cursor_find_line (&cursor) &&
                       adi_cursor_read_row (&cursor, characters[separator], &row, NULL) &&
                       cursor.number < ADI_MAX_IMPORT_ROWS;
       seen += row.width != 0)
    if (row.width >= 2 && adi_headings_are_certain (row.cells, row.width, is_roster) &&
        (separator != ADI_SEPARATOR_BAR || row.cells[0] != NULL)) {
      AdiHeading first = adi_headings_classify (adi_row_get (&row, 0), NULL);

      style->has_header = TRUE;
      style->has_number_cell =
          is_roster || (first != ADI_HEADING_WORD && first != ADI_HEADING_CLUE);
      return TRUE;
    }
  return FALSE;
}

/* One line with a comma is words, unless it is one row of CSV such as `gato,"clue"`. */
static gboolean
is_one_run (const char *line, AdiSeparator separator)
{
  const char *semicolon = strchr (line, ';');

  if (separator == ADI_SEPARATOR_SEMICOLON)
    return strchr (semicolon + 1, ';') != NULL;
  return (separator == ADI_SEPARATOR_COMMA || separator == ADI_SEPARATOR_NONE) &&
         strchr (line, ',') != NULL && strchr (line, '"') == NULL;
}

AdiStyle
adi_style_find (AdiCursor cursor, const AdiChoices *choices, gboolean keeps_commas)
{
  AdiStyle style = { choices->separator, .is_chosen = choices->separator != ADI_SEPARATOR_AUTO };
  Survey survey = { 0 };

  for (AdiCursor ahead = cursor; style.n_lines < SURVEYED_LINES && adi_cursor_find_line (&ahead);
       adi_cursor_skip_line (&ahead), style.n_lines++) {
    const char *end;
    g_autofree char *line = NULL;

    g_utf8_validate_len (ahead.next, MIN (strcspn (ahead.next, "\n"), MAX_SURVEYED_BYTES), &end);
    line = g_strndup (ahead.next, end - ahead.next);
    survey_line (&survey, line);
  }
  for (AdiSeparator i = ADI_SEPARATOR_TAB; i <= ADI_SEPARATOR_BAR && !style.has_header; i++)
    if (characters[i] != '\0' && (!style.is_chosen || style.separator == i) &&
        try_header (cursor, i, choices->is_roster, &style))
      style.separator = i;
  if (style.separator == ADI_SEPARATOR_AUTO) {
    style.separator = elect (&survey, keeps_commas);
    if (style.n_lines == 1 && (choices->is_roster || !keeps_commas) &&
        is_one_run (cursor.next, style.separator))
      style.separator = ADI_SEPARATOR_RUNS;
  }
  style.field_separator = characters[style.separator];
  style.has_bare_numbers = survey.counted >= 3 && 2 * survey.counted > survey.lines;
  style.has_labels = survey.clue_labels >= 2 && !style.has_header;
  style.has_phrases = 2 * survey.phrases > survey.lines + survey.listed;
  return style;
}
