#include "separator.h"

#include "bullets.h"
#include "headings.h"
#include "import-result.h"

#include <string.h>

/* A run of words may have one phrase, such as `estrella de mar`, in this many items. */
#define ITEMS_PER_PHRASE 6

/* In order of precedence. Those from DASH on also occur inside phrases. */
typedef enum {
  TAB,
  SEMICOLON,
  COLON,
  COMMA,
  DASH,
  SPACED_COMMA,
  NONE
} Separator;

/* With no separator, a control character stands in, so that quotes still come off. */
static const char *const texts[NONE + 1] = { "\t", ";", ":", ",", ADI_ANY_DASH, ",", "\x1F" };

/* Blanks out quoted fields, whose separators are text. */
static void
mask_quotes (char *line)
{
  for (char *open = strchr (line, '"'); open != NULL; open = strchr (open + 1, '"')) {
    char *close = strchr (open + 1, '"');

    if (close == NULL)
      break;
    memset (open, 'x', close - open + 1);
    open = close;
  }
}

/* What one line, without its bullet, is split by. A mark with no space after it comes from a
 * program; among the marks that people type, the first counts. */
static Separator
vote (char *line)
{
  const char *semicolon;
  const char *dash;

  mask_quotes (line);
  if (strchr (g_strstrip (line), '\t') != NULL)
    return TAB;
  semicolon = strchr (line, ';');
  if (semicolon != NULL && semicolon[1] != ' ')
    return SEMICOLON;
  dash = adi_records_find_dash (line, strlen (line));
  for (const char *p = strpbrk (line, ";:,"); p != NULL; p = strpbrk (p + 1, ";:,")) {
    gboolean in_number = p > line && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1]);

    /* The comma that ends `gato, perro,` leads on to the next line. */
    if (g_str_equal (p, ",") && strstr (line, ", ") != NULL)
      break;
    if (dash != NULL && dash < p && p[1] == ' ')
      return DASH;
    if (*p == ';')
      return SEMICOLON;
    if (!in_number && (*p == ':' || p[1] != ' '))
      return *p == ':' ? COLON : COMMA;
  }
  if (dash != NULL)
    return DASH;
  return strstr (line, ", ") != NULL ? SPACED_COMMA : NONE;
}

/* Counts the votes, and returns how many lines hold anything. */
static guint
count_votes (AdiRecords ahead, guint *votes)
{
  guint lines = 0;

  for (; *ahead.next != '\0' && lines <= ADI_MAX_IMPORT_ROWS; adi_records_skip_line (&ahead)) {
    g_autofree char *line = NULL;

    if (adi_row_is_blank_text (ahead.next, strcspn (ahead.next, "\n")))
      continue;
    line = adi_records_peek_line (&ahead);
    votes[vote (line + (adi_bullet_skip (line) - line))]++;
    lines++;
  }
  return lines;
}

static Separator
elect (guint *votes, guint lines)
{
  Separator best = NONE;

  if (votes[TAB] > 0)
    return TAB;
  /* A few sayings with a comma do not make a list CSV. */
  for (Separator i = DASH; i < NONE; i++)
    if (2 * votes[i] < lines)
      votes[i] = 0;
  votes[NONE] = 0;
  for (Separator i = SEMICOLON; i < NONE; i++)
    if (votes[i] > votes[best])
      best = i;
  return best;
}

/* Takes @separator if a header is found with it. */
static gboolean
try_header (AdiRecords *records, const char *separator)
{
  AdiRecords ahead = { records->next, 0, separator, FALSE };
  g_auto (AdiRow) row = { 0 };

  for (guint seen = 0; seen < ADI_HEADER_SEARCH_ROWS && ahead.number < ADI_MAX_IMPORT_ROWS &&
                       *ahead.next != '\0' && adi_records_read (&ahead, &row, NULL);
       seen += row.width > 0) {
    AdiColumns columns = adi_headings_find (&row);

    if (adi_headings_are_certain (columns)) {
      records->separator = separator;
      /* Under a heading of their own, numbers are a column. */
      records->has_bullets = columns.word == 0 || columns.clue == 0;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_run_of_words (const AdiRecords *records, Separator separator)
{
  const char *first = strchr (records->next, ';');

  if (separator == SEMICOLON)
    return strchr (first + 1, ';') != NULL;
  /* `gato,"clue"` is one row of CSV. */
  return (separator == COMMA || separator == SPACED_COMMA) && strchr (records->next, '"') == NULL;
}

/* Whether most of the @lines have three items or more, and hardly any item reads as a clue. */
static gboolean
are_runs_of_words (AdiRecords ahead, guint lines)
{
  guint runs = 0;
  guint items = 0;
  guint phrases = 0;

  if (strchr (ahead.next, '"') != NULL)
    return FALSE;
  for (; *ahead.next != '\0'; adi_records_skip_line (&ahead)) {
    g_autofree char *line = adi_records_peek_line (&ahead);
    guint items_before = items;

    for (char *rest = line; rest != NULL;) {
      const char *item = adi_bullet_skip (strsep (&rest, ","));

      items += !adi_row_is_blank_text (item, strlen (item));
      phrases += !adi_row_is_short_text (item);
    }
    runs += items - items_before >= 3;
  }
  return 2 * runs >= lines && ITEMS_PER_PHRASE * phrases <= items;
}

gboolean
adi_separator_choose (AdiRecords *records)
{
  guint votes[NONE + 1] = { 0 };
  guint lines;
  Separator separator;

  records->has_bullets = TRUE;
  if (records->separator != NULL) {
    try_header (records, records->separator);
    return FALSE;
  }
  for (Separator i = TAB; i <= COMMA; i++)
    if (try_header (records, texts[i]))
      return FALSE;
  lines = count_votes (*records, votes);
  separator = elect (votes, lines);
  records->separator = texts[separator];
  if (lines == 1)
    return is_run_of_words (records, separator);
  return separator == SPACED_COMMA && are_runs_of_words (*records, lines);
}
