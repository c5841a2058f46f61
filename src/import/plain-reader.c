#include "readers.h"

#include "bullets.h"
#include "row-table.h"
#include "separator.h"

#include <string.h>

#define CODE_FENCE "```"

/* Gives every line the same end, and empties the fences around text copied from a chat. */
static char *
normalise_lines (const char *text, gsize size)
{
  char *lines = g_malloc (size + 1);
  char *out = lines;
  gboolean in_fence = FALSE;

  for (gsize i = 0; i < size; i++) {
    if (text[i] == '\r' || text[i] == '\n') {
      i += text[i] == '\r' && i + 1 < size && text[i + 1] == '\n';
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
  while (adi_row_is_blank_text (records.next, strcspn (records.next, "\n")))
    adi_records_skip_line (&records);
  if (adi_anki_is_export (&records))
    return adi_anki_read (import, &records, error);
  read_separator_line (&records, declared);
  return adi_separator_choose (&records) ? read_run_of_words (import, &records, error)
                                         : read_rows (import, &records, error);
}
