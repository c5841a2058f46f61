#include "row-table.h"

#include "bullets.h"
#include "headings.h"

#include <string.h>

struct _AdiRowTable {
  AdiImport *import;
  char separator;
  guint n_rows;
  AdiRow top[ADI_HEADER_SEARCH_ROWS];
  guint n_top;
  gboolean decided;
  AdiColumns columns;
  const AdiRow *header; /* NULL with none. */
};

AdiRowTable *
adi_row_table_new (AdiImport *import, char separator)
{
  AdiRowTable *table = g_new0 (AdiRowTable, 1);

  table->import = import;
  table->separator = separator;
  return table;
}

void
adi_row_table_free (AdiRowTable *table)
{
  for (guint i = 0; i < table->n_top; i++)
    adi_row_clear (&table->top[i]);
  g_free (table);
}

static guint
get_first_filled (const AdiRow *row)
{
  guint column = 0;

  while (*adi_row_get (row, column) == '\0')
    column++;
  return column;
}

static gboolean
has_one_cell (const AdiRow *row)
{
  return get_first_filled (row) + 1 == row->width;
}

/* Whether the rows above @index are a title and not the start of the list. */
static gboolean
follows_title (const AdiRowTable *table, guint index)
{
  const AdiRow *row = &table->top[index];
  gboolean gap_above = row[-1].number + 1 < row->number;
  gboolean gap_below = index + 1 == table->n_top || row->number + 1 < row[1].number;

  for (guint i = 0; i < index; i++)
    if (!has_one_cell (&table->top[i]))
      return FALSE;
  return index <= 2 && (!has_one_cell (row) || (gap_above && !gap_below));
}

/* A single known heading makes a header only at the top, and beside nothing that reads as a clue:
 * `palabra` and `pista` are also words that a class may learn. */
static gboolean
is_likely_header (const AdiRowTable *table, guint index)
{
  const AdiRow *row = &table->top[index];
  AdiColumns found = adi_headings_find_loosely (row);

  if (found.word == ADI_NO_COLUMN &&
      (found.clue == ADI_NO_COLUMN || found.clue == get_first_filled (row)))
    return FALSE;
  for (guint i = 0; i < row->width; i++)
    if (!adi_row_is_short_text (adi_row_get (row, i)))
      return FALSE;
  return index == 0 || follows_title (table, index);
}

static int
find_header (const AdiRowTable *table)
{
  for (guint i = 0; i < table->n_top; i++)
    if (adi_headings_are_certain (adi_headings_find (&table->top[i])))
      return i;
  for (guint i = 0; i < table->n_top; i++)
    if (is_likely_header (table, i))
      return i;
  return -1;
}

/* With no header, a title is a lone cell, set apart from rows that all have more than one. */
static gboolean
starts_with_title (const AdiRowTable *table)
{
  const AdiRow *top = table->top;

  if (table->n_top < 3 || top[0].number + 1 == top[1].number || top[1].number + 1 < top[2].number)
    return FALSE;
  for (guint i = 1; i < table->n_top; i++)
    if (has_one_cell (&top[i]))
      return FALSE;
  return has_one_cell (&top[0]);
}

static gboolean
has_letter (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)))
      return TRUE;
  return FALSE;
}

/* The first column with a fair share of text, which passes over margins and row numbers. */
static guint
find_word_column (const AdiRowTable *table, guint first_row)
{
  guint counts[ADI_MAX_COLUMNS] = { 0 };
  guint most = 0;
  guint column = 0;

  for (guint i = first_row; i < table->n_top; i++)
    for (guint j = 0; j < table->top[i].width; j++) {
      counts[j] += j != table->columns.clue && has_letter (adi_row_get (&table->top[i], j));
      most = MAX (most, counts[j]);
    }
  while (2 * counts[column] < most)
    column++;
  return column;
}

/* The first column of text after the word's, which passes over blank ones. */
static guint
find_clue_column (const AdiRowTable *table, guint first_row)
{
  for (guint column = table->columns.word + 1; column < ADI_MAX_COLUMNS; column++)
    for (guint i = first_row; i < table->n_top; i++)
      if (*adi_row_get (&table->top[i], column) != '\0')
        return column;
  return table->columns.word + 1;
}

/* A long table has its header again on each page, or above each unit. */
static gboolean
repeats_header (const AdiRowTable *table, const AdiRow *row)
{
  if (table->header == NULL || row->width != table->header->width || has_one_cell (row))
    return FALSE;
  for (guint i = 0; i < row->width; i++)
    if (!g_str_equal (adi_row_get (row, i), adi_row_get (table->header, i)))
      return FALSE;
  return TRUE;
}

/* Takes off the apostrophe that keeps an exported cell from being a formula. */
static const char *
unguard (const char *cell)
{
  return cell + (*cell == '\'' && strspn (cell + strspn (cell, "'"), "=+-@") > 0);
}

/* People who type CSV do not quote `Corre, pero no vuela`. A cell that has no heading and starts
 * with a space is the rest of the clue. */
static char *
get_clue (const AdiRowTable *table, const AdiRow *row, guint *last_column)
{
  guint column = table->columns.clue;
  GString *clue = g_string_new (unguard (adi_row_get (row, column)));

  if (column != ADI_NO_COLUMN && (table->header == NULL || column + 1 >= table->header->width) &&
      (table->separator == ',' || table->separator == ';'))
    while (*adi_row_get (row, column + 1) == ' ')
      g_string_append_printf (clue, "%c%s", table->separator, adi_row_get (row, ++column));
  *last_column = column;
  return g_string_free (clue, FALSE);
}

/* Text with no heading may be more words, and so may a second column under the word's heading. */
static gboolean
has_unread_words (const AdiRowTable *table, const AdiRow *row, guint last_read)
{
  const AdiRow *header = table->header;
  guint word = table->columns.word;

  for (guint i = (header != NULL ? word : last_read) + 1; i < row->width; i++)
    if ((header == NULL || g_str_equal (adi_row_get (header, i), adi_row_get (header, word))) &&
        has_letter (adi_row_get (row, i)))
      return TRUE;
  return FALSE;
}

static gboolean
add_entry (AdiRowTable *table, const AdiRow *row, GError **error)
{
  const char *cell = adi_row_get (row, table->columns.word);
  g_autofree char *word =
      g_strdup (unguard (table->separator == 0 ? adi_bullet_skip (cell) : cell));
  guint last_read;
  g_autofree char *clue = get_clue (table, row, &last_read);
  AdiEntry entry = { word, clue, NULL, ADI_LEVEL_NORMAL };

  if (repeats_header (table, row))
    return TRUE;
  table->import->has_unread_columns |= has_unread_words (table, row, last_read);
  if (table->columns.level != ADI_NO_COLUMN)
    entry.level = adi_headings_parse_level (adi_row_get (row, table->columns.level));
  if (*word == '\0' && *clue == '\0') {
    /* Rows that are numbered ahead of use are no mistake, but stray text is reported. */
    entry.clue = adi_row_get (row, row->width - 1);
    if (!has_letter (entry.clue))
      return TRUE;
  } else if (table->header == NULL) {
    /* A typed list may mix `gato: clue` with other separators, or put a tab after the colon. */
    char *colon = strrchr (g_strchomp (word), ':');

    if (colon != NULL && (*clue == '\0' ? colon[1] == ' ' : colon[1] == '\0')) {
      *colon = '\0';
      entry.clue = *clue == '\0' ? colon + 1 : clue;
    }
  }
  return adi_import_add (table->import, row->number, &entry, error);
}

gboolean
adi_row_table_finish (AdiRowTable *table, GError **error)
{
  int header;
  guint first_row;

  if (table->decided)
    return TRUE;
  table->decided = TRUE;
  table->columns = (AdiColumns){ ADI_NO_COLUMN, ADI_NO_COLUMN, ADI_NO_COLUMN };
  header = find_header (table);
  if (header >= 0) {
    table->header = &table->top[header];
    table->columns = adi_headings_find (table->header);
    if (table->columns.word == ADI_NO_COLUMN || table->columns.clue == ADI_NO_COLUMN)
      table->columns = adi_headings_find_loosely (table->header);
  }
  first_row = header >= 0 ? header + 1 : starts_with_title (table);
  if (header != 0 && first_row > 0 && has_one_cell (&table->top[0]))
    adi_import_suggest_title (table->import, adi_row_get (&table->top[0], table->top[0].width - 1));
  if (table->columns.word == ADI_NO_COLUMN)
    table->columns.word = find_word_column (table, first_row);
  if (header < 0 || (table->columns.clue == ADI_NO_COLUMN && has_one_cell (table->header)))
    table->columns.clue = find_clue_column (table, first_row);

  for (guint i = first_row; i < table->n_top; i++)
    if (!add_entry (table, &table->top[i], error))
      return FALSE;
  return TRUE;
}

gboolean
adi_row_table_add (AdiRowTable *table, const AdiRow *row, GError **error)
{
  AdiRow *copy;

  if (row->width == 0)
    return TRUE;
  if (++table->n_rows > ADI_MAX_IMPORT_ROWS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_ENTRIES);
  if (table->decided)
    return add_entry (table, row, error);

  copy = &table->top[table->n_top++];
  *copy = *row;
  for (guint i = 0; i < row->width; i++)
    copy->cells[i] = g_strdup (row->cells[i]);
  return table->n_top < ADI_HEADER_SEARCH_ROWS || adi_row_table_finish (table, error);
}

gboolean
adi_row_table_is_empty (const AdiRowTable *table)
{
  return table->n_rows == 0;
}

gboolean
adi_row_table_has_header (const AdiRowTable *table)
{
  return table->header != NULL;
}
