#include "readers.h"

#include "cell.h"
#include "headings.h"
#include "line.h"
#include "pattern.h"
#include "separator.h"
#include "whole-text.h"

#include <string.h>

/* A sheet's rows become lines, so one that starts further down stays as it is. */
#define MAX_SPLIT_ROW_NUMBER (10 * ADI_MAX_IMPORT_ROWS)

typedef struct {
  AdiGrid *grid;
  AdiRecords records;
  AdiStyle style;
  gboolean is_roster;
  gboolean keeps_commas;
  gboolean has_subitems;
  gboolean follows_item; /* The line before was a list's item, at the margin. */
} Reader;

static gboolean
add_cell (Reader *reader, const char *text, guint marks, GError **error)
{
  g_auto (AdiRow) row = { .number = reader->records.number, .marks = marks };

  if (text != NULL)
    adi_row_set (&row, 0, text, -1);
  return adi_grid_add (reader->grid, &row, error);
}

/* Each word gets a row, so that it can be kept or dropped by itself. */
static gboolean
add_run (Reader *reader, const AdiRun *run, GError **error)
{
  if (!add_cell (reader, run->lead, ADI_ROW_HEADING, error))
    return FALSE;
  for (guint i = 0; i < run->items->len; i++)
    if (!add_cell (reader, run->items->pdata[i], ADI_ROW_LISTED, error))
      return FALSE;
  if (run->split != NULL)
    adi_grid_doubt (reader->grid, ADI_DOUBT_SPLIT_AT_AND, reader->records.number, run->split);
  return add_cell (reader, run->rest, ADI_ROW_HEADING, error);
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
    return run->most_words <= 4 && (run->items->len > 2 || !adi_headings_is_paperwork (line));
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
  return adi_cell_count_words (text) >= (has_clues ? 6 : 4) || adi_headings_speaks_of_words (text);
}

static gboolean
split_typed (const Reader *reader, const char *line, AdiRow *row)
{
  static const AdiSeparator others[] = { ADI_SEPARATOR_COLON, ADI_SEPARATOR_DASH,
                                         ADI_SEPARATOR_BRACKETS };
  const char *tab = reader->style.is_chosen ? NULL : strchr (line, '\t');

  if (adi_line_split (line, reader->style.separator, row))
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
  static AdiPattern bold_word = { .source = "^\\*\\*([^*:]{1,80})\\*\\* +(?=[\\p{L}¿¡])" };
  g_autofree char *parted = *line == '*' ? adi_pattern_replace (&bold_word, line, "\\1: ") : NULL;
  g_autofree char *plain = g_strstrip (adi_cell_strip_emphasis (parted != NULL ? parted : line));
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
  g_auto (AdiRow) row = { .number = reader->records.number, .marks = marks };
  g_auto (AdiRun) run = { 0 };

  if ((marks & (ADI_ROW_HEADING | ADI_ROW_CLUE)) || adi_cell_count_words (line) == 0)
    return add_cell (reader, line, marks, error);
  if (!reader->style.is_chosen && adi_line_split (line, ADI_SEPARATOR_COLON, &row)) {
    if (is_announcement (&reader->style, adi_row_get (&row, 0))) {
      adi_run_parse (&run, strchr (line, ':') + 1);
      if (adi_run_is_words (&run))
        return add_cell (reader, row.cells[0], ADI_ROW_HEADING, error) &&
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

static void
mark_last_row (AdiGrid *grid, guint number, AdiRowMark mark)
{
  guint size = adi_grid_get_size (grid);

  if (size > 0 && adi_grid_get_row (grid, size - 1)->number == number)
    g_array_index (grid->rows, AdiGridRow, size - 1).marks |= mark;
}

static gboolean
add_fields (Reader *reader, guint marks, GError **error)
{
  /* With no separator, a control character stands in, so that quotes still come off. */
  char separator = reader->style.field_separator != '\0' ? reader->style.field_separator : '\x1F';
  g_auto (AdiRow) row = { 0 };

  if (!adi_records_read (&reader->records, separator, &row, error))
    return FALSE;
  row.marks = marks;
  if (separator == ',' && !reader->style.has_header && row.width == 2 && *row.cells[1] == ' ' &&
      adi_cell_count_words (adi_row_get (&row, 0)) >= 2 &&
      adi_cell_get_case (adi_row_get (&row, 0)) > adi_cell_get_case (row.cells[1]))
    adi_grid_doubt (reader->grid, ADI_DOUBT_SPLIT_AT_COMMA, row.number, row.cells[0]);
  return adi_grid_add (reader->grid, &row, error);
}

static gboolean
has_fields (const Reader *reader, const char *text)
{
  const char separator[] = { reader->style.field_separator, '\0' };
  const char *found = *separator != '\0' ? strstr (text, separator) : NULL;

  if (*text == '"' && (*separator != '\0' || strchr (text + 1, '"') == strrchr (text, '\0') - 1))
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
  AdiRecords ahead = reader->records;

  if (!reader->follows_item || reader->is_roster || !(marks & ADI_ROW_LISTED) ||
      !is_indented (line))
    return FALSE;
  adi_records_skip_line (&ahead);
  if (is_indented (ahead.next))
    return FALSE;
  adi_records_skip_line (&ahead);
  return reader->has_subitems || is_indented (ahead.next);
}

static gboolean
read_line (Reader *reader, GError **error)
{
  static AdiPattern bare_number = { .source = "^\\h*\\d+ +(?=\\D)" };
  g_autofree char *line = adi_records_peek_line (&reader->records);
  g_auto (AdiRow) row = { .number = reader->records.number + 1 };
  guint marks = 0;
  const char *text = reader->style.has_number_cell && has_fields (reader, line)
                         ? line
                         : adi_line_skip_lead (line, &marks);

  if (reader->style.has_bare_numbers && adi_pattern_find (&bare_number, text, &text) != NULL)
    marks |= ADI_ROW_LISTED;
  if (is_only_subitem (reader, line, marks)) {
    marks |= ADI_ROW_CLUE;
    reader->has_subitems = TRUE;
    adi_grid_doubt (reader->grid, ADI_DOUBT_JOINED_CLUE, row.number, text);
  }
  reader->follows_item = (marks & ADI_ROW_LISTED) && !g_ascii_isspace (*line);
  if (is_rule (line)) {
    mark_last_row (reader->grid, reader->records.number, ADI_ROW_HEADER);
    adi_records_skip_line (&reader->records);
    return TRUE;
  }
  if (adi_line_split_table_row (line, &row)) {
    adi_records_skip_line (&reader->records);
    return adi_grid_add (reader->grid, &row, error);
  }
  if (has_fields (reader, text)) {
    reader->records.next += text - line;
    return add_fields (reader, marks, error);
  }
  adi_records_skip_line (&reader->records);
  return add_typed_line (reader, text, marks, error);
}

/* Reads Excel's `sep=;` line, if it is there. */
static char
read_separator_line (AdiRecords *records)
{
  const char *start = records->next + (*records->next == '"');

  if (g_ascii_strncasecmp (start, "sep=", 4) != 0 || start[4] == '"' ||
      (!g_ascii_ispunct (start[4]) && start[4] != '\t'))
    return '\0';
  adi_records_skip_line (records);
  return start[4];
}

static gboolean
read_lines (AdiSource *source, Reader *reader, const AdiChoices *choices, GError **error)
{
  char declared = read_separator_line (&reader->records);

  reader->is_roster = choices->is_roster;
  reader->style = adi_style_find (reader->records, choices, reader->keeps_commas);
  if (declared != '\0' && !reader->style.is_chosen)
    reader->style.field_separator = declared;
  source->separator = reader->style.separator;
  reader->grid->separator = reader->style.field_separator;
  while (adi_records_find_line (&reader->records))
    if (!read_line (reader, error))
      return FALSE;
  return TRUE;
}

gboolean
adi_plain_read (AdiSource *source, const char *text, const AdiChoices *choices, GError **error)
{
  g_autofree char *lines = NULL;
  Reader reader = { .keeps_commas = choices->is_roster };

  source->text = adi_whole_text_even_lines (text);
  lines = adi_whole_text_unfold_rows (source->text);
  reader.records.next = lines != NULL ? lines : source->text;
  if (!adi_records_find_line (&reader.records))
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  if (choices->separator == ADI_SEPARATOR_AUTO && adi_anki_is_export (reader.records))
    return adi_anki_read (source, reader.records, error);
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
    g_string_append (text, g_strdelimit (cell, "\r\n\t", ' '));
  }
  g_array_set_size (grid->rows, 0);
  grid->width = 0;
  grid->bytes = 0;
  source->text = g_string_free (g_steal_pointer (&text), FALSE);
  reader.records.next = source->text;
  return read_lines (source, &reader, choices, error);
}
