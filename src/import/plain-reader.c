#include "readers.h"

#include "keywords.h"
#include "pattern.h"

#include <string.h>

#define CODE_FENCE "```"
/* A sheet's rows become lines, so one that starts further down stays as it is. */
#define MAX_SPLIT_ROW_NUMBER (10 * ADI_MAX_IMPORT_ROWS)

typedef struct {
  AdiGrid *grid;
  AdiCursor cursor;
  AdiStyle style;
  gboolean is_roster;
  gboolean keeps_commas;
  gboolean has_subitems;
  gboolean follows_item; /* The line before was a list's item, at the margin. */
  gboolean has_cards;    /* The text opens with a term and its clue, as Quizlet exports them. */
  gboolean spaces_cards; /* With a blank line between them. */
} Reader;

/* The bytes of the line end that @text starts with, or 0. The last three come from word
 * processors. */
static gsize
measure_line_end (const char *text)
{
  static const char *const ends[] = { "\r\n", "\r", "\n", "\v", "\f", "\u2028", "\u2029" };

  for (gsize i = 0; !g_ascii_isprint (*text) && i < G_N_ELEMENTS (ends); i++)
    if (strncmp (text, ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  return 0;
}

/* Gives every line the same end, and empties the fences around text copied from a chat. */
static char *
even_lines (const char *text)
{
  char *lines = g_malloc (strlen (text) + 1);
  char *out = lines;
  gboolean in_fence = FALSE;

  for (const char *p = text; *p != '\0'; p++) {
    gsize end = measure_line_end (p);

    if (end > 0) {
      p += end - 1;
      *out++ = '\n';
      in_fence = FALSE;
      continue;
    }
    if (out == lines || out[-1] == '\n')
      in_fence |= strncmp (p, CODE_FENCE, strlen (CODE_FENCE)) == 0;
    if (!in_fence)
      *out++ = *p;
  }
  *out = '\0';
  return lines;
}

/* Whether @line is two rows or more between semicolons, each with a separator of its own. */
static gboolean
is_line_of_rows (const char *line)
{
  guint rows = 0;

  for (gsize length; *line != '\0' && *line != '\n'; line += length + (line[length] == ';')) {
    g_autofree char *row = g_strndup (line, length = strcspn (line, ";\n"));
    const char *sign = strpbrk (g_strstrip (row), "\t,:=");

    if (*row == '\0')
      continue;
    if (sign == NULL ? strstr (row, " - ") == NULL : *sign == ',' && sign[1] == ' ')
      return FALSE;
    rows++;
  }
  return rows >= 2;
}

static char *
unquote_lines (AdiCursor cursor)
{
  static AdiPattern tight_separator = { .source = "[;\\t]|,\\S" };
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (AdiRow) row = { 0 };
  guint written = 0;
  guint lines = 0;
  guint rows = 0;

  while (adi_cursor_find_line (&cursor)) {
    gboolean is_quoted = *cursor.next == '"';

    /* Such a spreadsheet may have put empty cells after each line. */
    if (!adi_cursor_read_row (&cursor, ',', &row, NULL) || row.width > 1 || ++lines > 2 * rows + 3)
      return NULL;
    rows += is_quoted && adi_pattern_find (&tight_separator, adi_row_get (&row, 0), NULL) != NULL;
    for (; written + 1 < row.number; written++)
      g_string_append_c (text, '\n');
    g_string_append (text, adi_row_get (&row, 0));
  }
  return rows >= 2 && 2 * rows > lines ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

/* The same for cards between semicolons whose clues have several lines: each @sign but the first,
 * which is a tab or a comma with no space, comes after a semicolon and a term. Else NULL. */
static char *
unfold_cards (const char *text, char sign)
{
  g_autofree char *rows = strchr (text, ';') != NULL ? g_strdup (text) : NULL;
  const char stops[] = { sign, ';', '\n', '\0' };
  char *semicolon = NULL;
  guint cards = 0;

  for (char *p = rows; p != NULL && (p = strpbrk (p, stops)) != NULL; p++) {
    if (*p == ',' && p[1] == ' ')
      continue;
    if (*p == sign ? cards++ > 0 && semicolon == NULL : cards == 0)
      return NULL;
    if (*p == sign && cards > 1)
      *semicolon = '\n';
    semicolon = *p == ';' ? p : NULL;
    if (*p == '\n')
      *p = ' ';
  }
  if (cards < 2)
    return NULL;
  if (g_str_has_suffix (g_strchomp (rows), ";"))
    *strrchr (rows, ';') = '\0';
  return g_steal_pointer (&rows);
}

/* Gives one row a line to text that has them otherwise: all on one line between semicolons, as
 * Quizlet may export them, or each inside quotes, as a spreadsheet saves CSV that it did not split.
 * NULL for any other text. */
static char *
unfold_rows (const char *text)
{
  AdiCursor first = { text, 0 };
  AdiCursor rest;

  adi_cursor_find_line (&first);
  rest = first;
  adi_cursor_skip_line (&rest);
  if (!adi_cursor_find_line (&rest) && is_line_of_rows (first.next))
    return g_strdelimit (g_strdup (text), ";", '\n');
  return unfold_cards (first.next, '\t') ?: unfold_cards (first.next, ',') ?: unquote_lines (first);
}

static gboolean
add_cell (Reader *reader, const char *text, guint marks, GError **error)
{
  g_auto (AdiRow) row = { .number = reader->cursor.number, .marks = marks };

  if (text != NULL)
    adi_row_set (&row, 0, text, -1);
  return adi_grid_add (reader->grid, &row, error);
}

/* Each word gets a row, so that it can be kept or dropped by itself. */
static gboolean
add_run (Reader *reader, const AdiRun *run, GError **error)
{
  if (!add_cell (reader, run->lead, ADI_ROW_ASIDE, error))
    return FALSE;
  for (guint i = 0; i < run->items->len; i++)
    if (!add_cell (reader, run->items->pdata[i], ADI_ROW_LISTED, error))
      return FALSE;
  if (run->split != NULL)
    adi_grid_doubt (reader->grid, ADI_DOUBT_SPLIT_AT_AND, reader->cursor.number, run->split);
  return add_cell (reader, run->rest, ADI_ROW_ASIDE, error);
}

static gboolean
is_run (const Reader *reader, const char *line, const AdiRun *run)
{
  const AdiStyle *style = &reader->style;

  if (style->separator == ADI_SEPARATOR_RUNS && (style->is_chosen || style->n_lines == 1))
    return TRUE;
  if (style->is_chosen || run->items->len < 2)
    return FALSE;
  if (run->is_numbered)
    return run->most_words <= 2;
  if (style->separator == ADI_SEPARATOR_RUNS)
    return run->most_words <= 4 && (run->items->len > 2 || !adi_keywords_is_paperwork (line));
  if (reader->is_roster)
    return run->items->len >= 3 && run->most_words <= 4;
  if (reader->keeps_commas)
    return FALSE;
  /* Three cells between dashes are as likely a word, its class and its clue. */
  return adi_run_is_words (run) &&
         (run->items->len >= 4 || (strchr (line, ',') != NULL && !style->has_phrases) ||
          style->n_lines == 1);
}

/* Whether the text before a colon leads in to a list, and is not a word before its clue. */
static gboolean
is_announcement (const AdiStyle *style, const char *text)
{
  gboolean has_clues = style->separator < ADI_SEPARATOR_RUNS && style->n_lines > 2;

  if (has_clues && adi_line_find_dash (text) != NULL)
    return FALSE;
  return adi_cell_count_words (text) >= (has_clues ? 6 : 4) || adi_keywords_speaks_of_words (text);
}

static gboolean
split_typed (const Reader *reader, const char *line, AdiRow *row)
{
  static const AdiSeparator others[] = { ADI_SEPARATOR_COLON, ADI_SEPARATOR_DASH,
                                         ADI_SEPARATOR_BRACKETS };
  const char *tab = reader->style.is_chosen ? NULL : strchr (line, '\t');
  /* In `Delta: Tierra. Cambia`, the period is the clue's own. */
  gboolean has_colon_first = reader->style.separator == ADI_SEPARATOR_PERIOD &&
                             !reader->style.is_chosen && line[strcspn (line, ":.?")] == ':';

  if (adi_line_split (line, has_colon_first ? ADI_SEPARATOR_COLON : reader->style.separator, row))
    return TRUE;
  if (tab != NULL) {
    adi_row_set (row, 0, line, tab - line);
    adi_row_set (row, 1, tab + 1, -1);
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (others) && !reader->style.is_chosen; i++)
    if (adi_line_split (line, others[i], row)) {
      row->marks |= row->width > 1 ? ADI_ROW_OTHER_SIGN : 0;
      return TRUE;
    }
  return FALSE;
}

/* The line without its labels and emphasis. A word in bold stands apart from its clue. */
static char *
undress (const Reader *reader, const char *line, guint *marks)
{
  static AdiPattern stressed = { .source = "^(?:\\X{1,2} )?([*_]{1,2})[^*_]+\\1[^\\w*]*$" };
  static AdiPattern bold_word = {
    .source = "^\\*\\*([^*:]{1,80}?)(?:\\.-?)?\\*\\*(?:\\.-?)? +(?=[\\p{L}¿¡«“\"])", .signs = "*"
  };
  g_autofree char *parted = adi_pattern_replace (&bold_word, line, "\\1: ");
  g_autofree char *plain = g_strstrip (adi_cell_strip_emphasis (parted));
  const char *text = plain;

  if (strpbrk (line, "*_") != NULL && adi_pattern_find (&stressed, line, NULL) != NULL)
    *marks |= ADI_ROW_STRESSED;
  if (reader->style.has_labels) {
    text = adi_headings_skip_label (plain, ADI_HEADING_CLUE);
    *marks |= text != plain ? ADI_ROW_CLUE : 0;
    text = adi_headings_skip_label (text, ADI_HEADING_WORD);
  }
  if (g_str_has_suffix (text, ":"))
    *marks |= ADI_ROW_LABEL;
  return g_strdup (text);
}

static gboolean
add_typed_line (Reader *reader, const char *text, guint marks, GError **error)
{
  g_autofree char *line = undress (reader, text, &marks);
  g_auto (AdiRow) row = { .number = reader->cursor.number, .marks = marks };
  g_auto (AdiRun) run = { 0 };

  if ((marks & (ADI_ROW_ASIDE | ADI_ROW_CLUE)) || adi_cell_count_words (line) == 0)
    return add_cell (reader, line, marks, error);
  if (!reader->style.is_chosen && adi_line_split (line, ADI_SEPARATOR_COLON, &row)) {
    if (is_announcement (&reader->style, adi_row_get (&row, 0))) {
      adi_run_parse (&run, strchr (line, ':') + 1);
      if (adi_run_is_words (&run))
        return add_cell (reader, row.cells[0], ADI_ROW_ASIDE, error) &&
               add_run (reader, &run, error);
    }
    adi_row_clear (&row);
    row.marks = marks;
  } else if (reader->style.separator >= ADI_SEPARATOR_RUNS || adi_line_find_dash (line) == NULL ||
             reader->style.n_lines == 1) {
    adi_run_parse (&run, line);
    if (is_run (reader, line, &run))
      return add_run (reader, &run, error);
  }
  if (!split_typed (reader, line, &row))
    adi_row_set (&row, 0, line, -1);
  return adi_grid_add (reader->grid, &row, error);
}

/* The line of dashes under the header of a Markdown table. */
static gboolean
is_rule (const char *line)
{
  return line[strspn (line, "|-:+= ")] == '\0' && strchr (line, '|') != NULL &&
         strchr (line, '-') != NULL;
}

static gboolean
add_fields (Reader *reader, guint marks, GError **error)
{
  /* With no separator, a control character stands in, so that quotes still come off. */
  char separator = reader->style.field_separator != '\0' ? reader->style.field_separator : '\x1F';
  g_auto (AdiRow) row = { 0 };

  if (!adi_cursor_read_row (&reader->cursor, separator, &row, error))
    return FALSE;
  row.marks = marks;
  if (separator == ',' && !reader->style.has_header && row.width == 2 && *row.cells[1] == ' ' &&
      adi_cell_count_words (adi_row_get (&row, 0)) >= 2 &&
      adi_cell_get_case (adi_row_get (&row, 0)) > adi_cell_get_case (row.cells[1]))
    adi_grid_doubt (reader->grid, ADI_DOUBT_SPLIT_AT_COMMA, row.number, row.cells[0]);
  return adi_grid_add (reader->grid, &row, error);
}

/* A spreadsheet quotes a cell that has a line break. */
static gboolean
opens_wrapped_cell (const Reader *reader)
{
  const char *start = reader->cursor.next;
  const char *end = *start == '"' ? strchr (start + 1, '"') : NULL;
  const char *line_end = end != NULL ? memchr (start, '\n', end - start) : NULL;

  return line_end != NULL && memchr (line_end + 1, '\n', end - line_end - 1) == NULL &&
         (end[1] == '\0' || end[1] == '\n' || end[1] == reader->style.field_separator);
}

static gboolean
has_fields (const Reader *reader, const char *text)
{
  char separator = reader->style.field_separator;
  const char *found = separator != '\0' ? strchr (text, separator) : NULL;

  if (*text == '"' && (separator != '\0' || opens_wrapped_cell (reader) ||
                       strchr (text + 1, '"') == strrchr (text, '\0') - 1))
    return TRUE;
  /* A tab at the end of a typed line splits nothing. */
  return found != NULL &&
         (*found != '\t' || found[strspn (found, "\t ")] != '\0' || reader->style.has_header);
}

static gboolean
is_indented (const char *line)
{
  return *line == '\t' || g_str_has_prefix (line, "  ");
}

/* Where item after item has one more indented under it, that one says what it is. */
static gboolean
is_only_subitem (const Reader *reader, const char *line, guint marks)
{
  AdiCursor ahead = reader->cursor;

  if (!reader->follows_item || reader->is_roster || !(marks & ADI_ROW_LISTED) ||
      !is_indented (line))
    return FALSE;
  adi_cursor_skip_line (&ahead);
  if (is_indented (ahead.next))
    return FALSE;
  adi_cursor_skip_line (&ahead);
  return reader->has_subitems || is_indented (ahead.next);
}

static gboolean
is_card (const Reader *reader, const char *line)
{
  static AdiPattern tight_comma = { .source = ",(?! )" };

  if (reader->style.field_separator == ',')
    return adi_pattern_find (&tight_comma, line, NULL) != NULL;
  if (reader->style.separator == ADI_SEPARATOR_DASH)
    return strstr (line, " - ") != NULL;
  return reader->style.field_separator == '\t' && strchr (line, '\t') != NULL;
}

static void
look_for_cards (Reader *reader)
{
  AdiCursor ahead = reader->cursor;
  gboolean follows_blank = TRUE;
  guint cards = 0;

  reader->spaces_cards = TRUE;
  for (guint i = 0; i < ADI_HEADER_SEARCH_ROWS && *ahead.next != '\0';
       i++, adi_cursor_skip_line (&ahead)) {
    g_autofree char *line = adi_cursor_peek_line (&ahead);

    if (is_card (reader, line)) {
      reader->has_cards |= i == 0 && !reader->is_roster && !reader->style.has_header;
      reader->spaces_cards &= follows_blank;
      cards++;
    }
    follows_blank = *line == '\0';
  }
  reader->has_cards &= cards > 1;
}

/* People type dashes too, with titles and phrases to learn between them. */
static gboolean
reads_as_clue (const Reader *reader, const char *line)
{
  return reader->style.separator != ADI_SEPARATOR_DASH || *line == '(' ||
         g_str_has_suffix (line, ".") || adi_cell_count_words (line) > 2;
}

/* The grid's last row, if it was read from the line just above. Else NULL. */
static AdiGridRow *
get_row_above (const Reader *reader)
{
  guint size = adi_grid_get_size (reader->grid);
  AdiGridRow *last = size > 0 ? &g_array_index (reader->grid->rows, AdiGridRow, size - 1) : NULL;

  return last != NULL && last->number == reader->cursor.number ? last : NULL;
}

/* Quizlet quotes nothing, so the second line of a clue is one with no term. People add lines to
 * such a list too: a bare word, a word with its clue after a colon, a title. */
static gboolean
goes_on_with_card (const Reader *reader, const char *line)
{
  static AdiPattern term = {
    .source = "(?i)^(?:(?:el|la|los|las|una?|the|to) )?\\pL+\\h*$"
              "|^(?!(?:ej|ex|eg|ejemplo|example|sin[oó]nimos?|ant[oó]nimos?|plural|nota)\\b)"
              "\\pL[\\pL ]{1,30}(?::| - )"
  };
  guint size = adi_grid_get_size (reader->grid);
  const AdiGridRow *above = get_row_above (reader);

  if (!reader->has_cards || above == NULL || (above->width < 2 && !(above->marks & ADI_ROW_CLUE)) ||
      is_card (reader, line) || adi_cell_count_words (line) == 0 || *line == '#' ||
      opens_wrapped_cell (reader))
    return FALSE;
  return reader->spaces_cards ||
         g_str_has_suffix (adi_grid_get (reader->grid, size - 1, above->width - 1), ",") ||
         (adi_pattern_find (&term, line, NULL) == NULL && reads_as_clue (reader, line) &&
          adi_cell_get_case (line) != ADI_CASE_UPPER &&
          !(adi_cell_get_case (line) == ADI_CASE_CAPITAL && adi_keywords_is_paperwork (line)));
}

/* `Ejemplo: la lechuga`, under a word with its clue. */
static gboolean
gives_example (const Reader *reader, const char *line)
{
  static AdiPattern label = { .source = "^\\h*(?:Ej\\.?|Ejemplos?|Por ejemplo|Example):\\h+\\S" };
  const AdiGridRow *above = get_row_above (reader);

  return above != NULL && above->width > 1 && !reader->is_roster && !has_fields (reader, line) &&
         adi_pattern_find (&label, line, NULL) != NULL;
}

/* A line among cards that is kept as a word, but may be the end of the clue above. */
static gboolean
may_end_clue (const Reader *reader, const char *line)
{
  if (!reader->has_cards || is_card (reader, line))
    return FALSE;
  if (reader->style.field_separator == '\t')
    return adi_cell_count_words (line) == 1;
  return !reads_as_clue (reader, line) && adi_cell_count_words (line) == 2;
}

static gboolean
read_line (Reader *reader, GError **error)
{
  static AdiPattern bare_number = { .source = "^\\h*\\d+ +(?=\\D)" };
  g_autofree char *line = adi_cursor_peek_line (&reader->cursor);
  g_auto (AdiRow) row = { .number = reader->cursor.number + 1 };
  guint marks = 0;
  const char *text = reader->style.has_number_cell && has_fields (reader, line)
                         ? line
                         : adi_line_skip_lead (line, &marks);

  if (goes_on_with_card (reader, line) || gives_example (reader, line)) {
    adi_cursor_skip_line (&reader->cursor);
    adi_grid_doubt (reader->grid, ADI_DOUBT_JOINED_CLUE, row.number, line);
    return add_cell (reader, line, ADI_ROW_CLUE, error);
  }
  if (may_end_clue (reader, line))
    adi_grid_doubt (reader->grid, ADI_DOUBT_LONE_WORD, row.number, line);
  if (reader->style.has_bare_numbers && adi_pattern_find (&bare_number, text, &text) != NULL)
    marks |= ADI_ROW_LISTED;
  if (is_only_subitem (reader, line, marks)) {
    marks |= ADI_ROW_CLUE;
    reader->has_subitems = TRUE;
    adi_grid_doubt (reader->grid, ADI_DOUBT_JOINED_CLUE, row.number, text);
  }
  reader->follows_item = (marks & ADI_ROW_LISTED) && !g_ascii_isspace (*line);
  if (is_rule (line)) {
    AdiGridRow *above = get_row_above (reader);

    if (above != NULL)
      above->marks |= ADI_ROW_HEADER;
    adi_cursor_skip_line (&reader->cursor);
    return TRUE;
  }
  if (adi_line_split_table_row (line, &row)) {
    adi_cursor_skip_line (&reader->cursor);
    return adi_grid_add (reader->grid, &row, error);
  }
  if (has_fields (reader, text)) {
    reader->cursor.next += text - line;
    return add_fields (reader, marks, error);
  }
  adi_cursor_skip_line (&reader->cursor);
  return add_typed_line (reader, text, marks, error);
}

/* Reads Excel's `sep=;` line, if it is there. */
static char
read_separator_line (AdiCursor *cursor)
{
  const char *start = cursor->next + (*cursor->next == '"');

  if (g_ascii_strncasecmp (start, "sep=", 4) != 0 || start[4] == '"' ||
      (!g_ascii_ispunct (start[4]) && start[4] != '\t'))
    return '\0';
  adi_cursor_skip_line (cursor);
  return start[4];
}

static gboolean
read_lines (AdiSource *source, Reader *reader, const AdiChoices *choices, GError **error)
{
  char declared = read_separator_line (&reader->cursor);

  reader->is_roster = choices->is_roster;
  reader->style = adi_style_find (reader->cursor, choices, reader->keeps_commas);
  if (declared != '\0' && !reader->style.is_chosen)
    reader->style.field_separator = declared;
  source->separator = reader->style.separator;
  reader->grid->separator = reader->style.field_separator;
  look_for_cards (reader);
  while (adi_cursor_find_line (&reader->cursor))
    if (!read_line (reader, error))
      return FALSE;
  return TRUE;
}

gboolean
adi_plain_read (AdiSource *source, const char *text, const AdiChoices *choices, GError **error)
{
  g_autofree char *lines = NULL;
  Reader reader = { .keeps_commas = choices->is_roster };

  source->text = even_lines (text);
  if (!adi_anki_is_export ((AdiCursor){ source->text, 0 }))
    adi_cell_drop_sounds (source->text);
  lines = unfold_rows (source->text);
  reader.cursor.next = lines != NULL ? lines : source->text;
  if (!adi_cursor_find_line (&reader.cursor))
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  if (choices->separator == ADI_SEPARATOR_AUTO && adi_anki_is_export (reader.cursor))
    return adi_anki_read (source, reader.cursor, error);
  reader.grid = adi_source_add_sheet (source, NULL);
  return read_lines (source, &reader, choices, error);
}

gboolean
adi_plain_split_sheet (AdiSource *source, guint sheet, const AdiChoices *choices, GError **error)
{
  AdiGrid *grid = source->sheets->pdata[sheet];
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { grid, .keeps_commas = TRUE };
  guint number = 1;

  for (guint i = 0; i < adi_grid_get_size (grid); i++) {
    const AdiGridRow *row = adi_grid_get_row (grid, i);
    g_autofree char *cell = g_strdup (adi_grid_get (grid, i, grid->width - 1));

    if (row->width != grid->width || adi_grid_count_filled (grid, i) > 1 ||
        row->number > MAX_SPLIT_ROW_NUMBER || row->number < number + (i > 0))
      return TRUE;
    for (; number < row->number; number++)
      g_string_append_c (text, '\n');
    g_string_append (text, g_strdelimit (adi_cell_drop_sounds (cell), "\r\n\t", ' '));
  }
  g_array_set_size (grid->rows, 0);
  grid->width = 0;
  grid->bytes = 0;
  source->text = g_string_free (g_steal_pointer (&text), FALSE);
  reader.cursor.next = source->text;
  return read_lines (source, &reader, choices, error);
}
