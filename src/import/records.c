#include "records.h"

#include "cell.h"
#include "import-error.h"

#include <csv.h>
#include <string.h>

#define MIN_BLOCK_BYTES 1024

typedef enum {
  SPLIT_DONE,
  SPLIT_STRAY_QUOTE,
  SPLIT_OPEN_QUOTE
} SplitResult;

typedef struct {
  AdiRow *row;
  gsize column;
  gboolean ended;
} Split;

static const char *
skip_invisible (const char *p)
{
  while (g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_FORMAT)
    p = g_utf8_next_char (p);
  return p;
}

static const char *
after_line (const char *p)
{
  p += strcspn (p, "\n");
  return p + (*p == '\n');
}

gboolean
adi_records_find_line (AdiRecords *records)
{
  while (*records->next != '\0' && adi_cell_is_blank (records->next, strcspn (records->next, "\n")))
    adi_records_skip_line (records);
  records->next = skip_invisible (records->next);
  return *records->next != '\0';
}

char *
adi_records_peek_line (const AdiRecords *records)
{
  return g_strndup (records->next, strcspn (records->next, "\n"));
}

void
adi_records_skip_line (AdiRecords *records)
{
  records->next = after_line (records->next);
  records->number++;
}

static void
on_field (void *text, size_t length, void *data)
{
  Split *split = data;

  adi_row_set (split->row, split->column++, text, length);
}

static void
on_row_end (int terminator, void *data)
{
  ((Split *) data)->ended = TRUE;
}

static int
is_never_space (unsigned char c)
{
  return FALSE;
}

/* Feeds libcsv a line at a time until the row ends, and then moves @cursor past it. */
static SplitResult
split_fields (const char **cursor, char separator, gboolean quoting, AdiRow *row)
{
  Split split = { row, 0, FALSE };
  SplitResult result = SPLIT_DONE;
  const char *line = *cursor;
  struct csv_parser parser;

  csv_init (&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, MAX (MIN_BLOCK_BYTES, after_line (line) - line));
  if (!quoting) {
    csv_set_quote (&parser, '\0');
    csv_set_space_func (&parser, is_never_space);
  }
  while (result == SPLIT_DONE && !split.ended && *line != '\0') {
    gsize length = after_line (line) - line;

    if (csv_parse (&parser, line, length, on_field, on_row_end, &split) != length)
      result = SPLIT_STRAY_QUOTE;
    line += length;
  }
  if (result == SPLIT_DONE && csv_fini (&parser, on_field, on_row_end, &split) != 0)
    result = SPLIT_OPEN_QUOTE;
  csv_free (&parser);
  if (result == SPLIT_DONE)
    *cursor = line;
  return result;
}

gboolean
adi_records_read (AdiRecords *records, char separator, AdiRow *row, GError **error)
{
  adi_row_clear (row);
  row->number = ++records->number;
  if (memchr (records->next, '"', strcspn (records->next, "\n")) != NULL) {
    SplitResult result = split_fields (&records->next, separator, TRUE, row);

    if (result == SPLIT_DONE)
      return TRUE;
    if (result == SPLIT_OPEN_QUOTE && (separator == ',' || separator == ';'))
      return adi_import_fail (error, ADI_IMPORT_ERROR_OPEN_QUOTE);
    /* Quizlet and people quote nothing, so these quotes belong to the text. */
    adi_row_clear (row);
  }
  split_fields (&records->next, separator, FALSE, row);
  return TRUE;
}
