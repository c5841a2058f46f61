#include "whole-text.h"

#include "pattern.h"
#include "records.h"

#include <string.h>

#define CODE_FENCE "```"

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

char *
adi_whole_text_even_lines (const char *text)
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
unquote_lines (AdiRecords records)
{
  static AdiPattern tight_separator = { .source = "[;\\t]|,\\S" };
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (AdiRow) row = { 0 };
  guint written = 0;
  guint lines = 0;
  guint rows = 0;

  while (adi_records_find_line (&records)) {
    gboolean is_quoted = *records.next == '"';

    /* Such a spreadsheet may have put empty cells after each line. */
    if (!adi_records_read (&records, ',', &row, NULL) || row.width > 1 || ++lines > 2 * rows + 3)
      return NULL;
    rows += is_quoted && adi_pattern_find (&tight_separator, adi_row_get (&row, 0), NULL) != NULL;
    for (; written + 1 < row.number; written++)
      g_string_append_c (text, '\n');
    g_string_append (text, adi_row_get (&row, 0));
  }
  return rows >= 2 && 2 * rows > lines ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

char *
adi_whole_text_unfold_rows (const char *text)
{
  AdiRecords first = { text, 0 };
  AdiRecords rest;

  adi_records_find_line (&first);
  rest = first;
  adi_records_skip_line (&rest);
  if (!adi_records_find_line (&rest) && is_line_of_rows (first.next))
    return g_strdelimit (g_strdup (text), ";", '\n');
  return unquote_lines (first);
}
