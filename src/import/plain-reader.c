#include "readers.h"

#include "bullets.h"
#include "row-table.h"
#include "separator.h"

#include <string.h>

#define CODE_FENCE "```"

/* The bytes of the line end that @text starts with, or 0. The last three come from word
 * processors. */
static gsize
measure_line_end (const char *text, gsize size)
{
  static const char *const ends[] = { "\r\n", "\r", "\n", "\v", "\u2028", "\u2029" };

  for (gsize i = 0; !g_ascii_isprint (*text) && i < G_N_ELEMENTS (ends); i++)
    if (size >= strlen (ends[i]) && memcmp (text, ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  return 0;
}

/* Gives every line the same end, and empties the fences around text copied from a chat. */
static char *
normalise_lines (const char *text, gsize size)
{
  char *lines = g_malloc (size + 1);
  char *out = lines;
  gboolean in_fence = FALSE;

  for (gsize i = 0; i < size; i++) {
    gsize end = measure_line_end (text + i, size - i);

    if (end > 0) {
      i += end - 1;
      *out++ = '\n';
      in_fence = FALSE;
      continue;
    }
    if ((out == lines || out[-1] == '\n') && size - i >= strlen (CODE_FENCE))
      in_fence |= memcmp (text + i, CODE_FENCE, strlen (CODE_FENCE)) == 0;
    if (!in_fence)
      *out++ = text[i];
  }
  *out = '\0';
  return lines;
}

static void
skip_blank_lines (AdiRecords *records)
{
  while (*records->next != '\0' &&
         adi_row_is_blank_text (records->next, strcspn (records->next, "\n")))
    adi_records_skip_line (records);
}

/* Reads the title of a typed list, if it is there: a line that announces the words with a colon,
 * or that stands apart above their bullets. */
static void
read_title_line (AdiImport *import, AdiRecords *records)
{
  g_autofree char *title = adi_records_peek_line (records);
  g_autofree char *next = NULL;
  AdiRecords below = *records;
  char *mark;

  adi_records_skip_line (&below);
  skip_blank_lines (&below);
  next = adi_records_peek_line (&below);
  if (next == NULL || adi_bullet_skip (title) != title)
    return;
  mark = title + strcspn (g_strchomp (title), "\t;:,");
  if (adi_bullet_skip (next) != next
          ? g_str_equal (mark, ":") || (*mark == '\0' && below.number > records->number + 1)
          : g_str_equal (mark, ":") && strchr (next, ':') == NULL) {
    *mark = '\0';
    adi_import_suggest_title (import, title);
    *records = below;
  }
}

/* Reads Excel's `sep=;` line, if it is there, into the two bytes of @separator. */
static void
read_separator_line (AdiRecords *records, char *separator)
{
  g_autofree char *line = adi_records_peek_line (records);
  const char *start = line + (*line == '"');

  if (g_ascii_strncasecmp (start, "sep=", 4) == 0 &&
      (g_ascii_ispunct (start[4]) || start[4] == '\t') && start[4] != '"') {
    separator[0] = start[4];
    records->separator = separator;
    adi_records_skip_line (records);
  }
}

static gboolean
read_run_of_words (AdiImport *import, AdiRecords *records, GError **error)
{
  g_autofree char *line = adi_records_peek_line (records);

  /* The full stop closes the sentence, and is no part of its last word. */
  if (g_str_has_suffix (g_strchomp (line), "."))
    line[strlen (line) - 1] = '\0';
  for (char *rest = line; rest != NULL;) {
    AdiEntry entry = { adi_bullet_skip (strsep (&rest, records->separator)), NULL, NULL,
                       ADI_LEVEL_NORMAL };

    if (!adi_row_is_blank_text (entry.word, strlen (entry.word)) &&
        !adi_import_add (import, records->number + 1, &entry, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_runs_of_words (AdiImport *import, AdiRecords *records, GError **error)
{
  for (; *records->next != '\0'; adi_records_skip_line (records))
    if (!read_run_of_words (import, records, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_rows (AdiImport *import, AdiRecords *records, GError **error)
{
  g_autoptr (AdiRowTable) table = adi_row_table_new (import, *records->separator);
  g_auto (AdiRow) row = { 0 };

  while (*records->next != '\0')
    if (!adi_records_read (records, &row, error) || !adi_row_table_add (table, &row, error))
      return FALSE;
  return adi_row_table_finish (table, error);
}

gboolean
adi_plain_read (AdiImport *import, const char *text, gsize size, GError **error)
{
  g_autofree char *lines = normalise_lines (text, size);
  AdiRecords records = { .next = lines };
  char declared[2] = "";

  if (adi_row_is_blank_text (lines, strlen (lines)))
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  skip_blank_lines (&records);
  if (adi_anki_is_export (&records))
    return adi_anki_read (import, &records, error);
  read_separator_line (&records, declared);
  read_title_line (import, &records);
  return adi_separator_choose (&records) ? read_runs_of_words (import, &records, error)
                                         : read_rows (import, &records, error);
}
