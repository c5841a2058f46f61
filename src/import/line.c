#include "line.h"

#include "bullets.h"
#include "cell.h"
#include "pattern.h"

#include <csv.h>
#include <string.h>

#define MIN_BLOCK_BYTES 1024
/* A run of words may have one phrase, such as `estrella de mar`, in this many items. */
#define ITEMS_PER_PHRASE 4

#define DATE "\\d{1,4}[-/.]\\d{1,2}(?:[-/.]\\d{2,4})?"
#define TIME "\\d{1,2}:\\d\\d(?::\\d\\d)?(?:\\h?[aApP]\\.?\\h?[mM]\\.?)?"
#define MOMENT "(?:" DATE ",?\\h" TIME "|" TIME ",?\\h" DATE ")"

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
after_line (const char *p)
{
  p += strcspn (p, "\n");
  return p + (*p == '\n');
}

gboolean
adi_cursor_find_line (AdiCursor *cursor)
{
  while (*cursor->next != '\0' && adi_cell_is_blank (cursor->next, strcspn (cursor->next, "\n")))
    adi_cursor_skip_line (cursor);
  while (g_unichar_type (g_utf8_get_char (cursor->next)) == G_UNICODE_FORMAT)
    cursor->next = g_utf8_next_char (cursor->next);
  return *cursor->next != '\0';
}

char *
adi_cursor_peek_line (const AdiCursor *cursor)
{
  return g_strndup (cursor->next, strcspn (cursor->next, "\n"));
}

void
adi_cursor_skip_line (AdiCursor *cursor)
{
  cursor->next = after_line (cursor->next);
  cursor->number++;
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

/* Feeds libcsv a line at a time until the row ends, and then moves @next past it. */
static SplitResult
split_fields (const char **next, char separator, gboolean quoting, AdiRow *row)
{
  Split split = { row, 0, FALSE };
  SplitResult result = SPLIT_DONE;
  const char *line = *next;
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
    *next = line;
  return result;
}

gboolean
adi_cursor_read_row (AdiCursor *cursor, char separator, AdiRow *row, GError **error)
{
  adi_row_clear (row);
  row->number = ++cursor->number;
  if (memchr (cursor->next, '"', strcspn (cursor->next, "\n")) != NULL) {
    SplitResult result = split_fields (&cursor->next, separator, TRUE, row);

    if (result == SPLIT_DONE)
      return TRUE;
    if (result == SPLIT_OPEN_QUOTE && (separator == ',' || separator == ';'))
      return adi_import_fail (error, ADI_IMPORT_ERROR_OPEN_QUOTE);
    /* Quizlet and people quote nothing, so these quotes belong to the text. */
    adi_row_clear (row);
  }
  split_fields (&cursor->next, separator, FALSE, row);
  return TRUE;
}

const char *
adi_line_skip_lead (const char *line, guint *marks)
{
  static AdiPattern stamp = { .source = "^(?:\\[" MOMENT "\\]|" MOMENT
                                        " -)\\h(?:[^:]{1,60}:\\h)?|^>\\h" };
  static AdiPattern heading = { .source = "^\\h*(?:#{1,6} +|// *)(?=\\S)" };
  /* Emoji that point or tick, digits on keys, and the boxes of a list of tasks. */
  static AdiPattern pointer = {
    .source = "^\\h*(?:(?:[✅✔☑👉➡▶►➜➔❖◆◇🔹🔸🔷🔶🔘📌📍🔟»]|[0-9]\\x{FE0F}?\\x{20E3})"
              "[\\x{FE0F}\\x{1F3FB}-\\x{1F3FF}]?\\h*){1,3}|^\\h*(?:\\+|\\[[ xX]\\]|\\( ?\\))\\h+"
  };
  const char *start;
  const char *text;

  if (g_ascii_isalpha (*line) && g_ascii_isalpha (line[1]) && strchr ("IVXivx", *line) == NULL)
    return line;
  start = adi_pattern_skip (&stamp, line);
  text = adi_pattern_skip (&heading, start);
  if (text != start) {
    *marks |= ADI_ROW_ASIDE;
    return adi_bullet_skip (text);
  }
  text = adi_pattern_skip (&pointer, start);
  /* The star of `*gato*` is no bullet. */
  if (text == start && (*text != '*' || text[1] == ' ' || strchr (text + 1, '*') == NULL))
    text = adi_pattern_skip (&pointer, adi_bullet_skip (text));
  if (text != start || adi_cell_skip_emoji (text) != text)
    *marks |= ADI_ROW_LISTED;
  return text;
}

static AdiPattern dash = {
  .source =
      "(?<=\\S)(?:\\h{1,9}(?:[-–—−=~#:/>→⇒➜➔➡·•\\x{FE0F}]{1,3}|<[-=]>)\\h+|\\.?-\\h+(?=\\D)|\\.-"
      "|\\h{0,9}(?:[-=]{1,2}>|[=→⇒—]|##|::|(?<![.…_])[.…_]{4,99}+(?=\\h{0,9}[^\\s._…]))\\h*)"
      "(?=\\S)",
  .signs = "-=~#:/>._\xE2\xC2",
};

const char *
adi_line_find_dash (const char *line)
{
  return adi_pattern_find (&dash, line, NULL);
}

static gboolean
split_at_spaces (const char *line, AdiRow *row)
{
  static AdiPattern spaces = { .source = "\\h{2,}" };
  g_auto (GStrv) cells = adi_pattern_split (&spaces, line, ADI_MAX_COLUMNS);

  if (cells[0] == NULL || cells[1] == NULL)
    return FALSE;
  for (guint i = 0; cells[i] != NULL; i++)
    adi_row_set (row, i, cells[i], -1);
  return TRUE;
}

gboolean
adi_line_split (const char *line, AdiSeparator separator, AdiRow *row)
{
  static AdiPattern colon = { .source = "(?<!\\d):(?!//):?|:(?![\\d/])" };
  static AdiPattern brackets = { .source = "(?<=\\S)\\h{1,9}[([](?=[^()[\\]]{2,400}[])]\\.?$)" };
  static AdiPattern period = { .source = "(?:(?<=\\p{L}{3}|\\))\\.|(?<=\\?))\\h+(?=[^\\s¿])" };
  const char *rest = NULL;
  const char *sign = NULL;

  if (separator == ADI_SEPARATOR_SPACES)
    return split_at_spaces (line, row);
  if (separator == ADI_SEPARATOR_COLON && strchr (line, ':') != NULL)
    sign = adi_pattern_find (&colon, line, &rest);
  else if (separator == ADI_SEPARATOR_DASH)
    sign = adi_pattern_find (&dash, line, &rest);
  else if (separator == ADI_SEPARATOR_BRACKETS && strpbrk (line, "([") != NULL)
    sign = adi_pattern_find (&brackets, line, &rest);
  else if (separator == ADI_SEPARATOR_PERIOD && strpbrk (line, ".?") != NULL)
    sign = adi_pattern_find (&period, line, &rest);
  else if (separator == ADI_SEPARATOR_FIRST_SPACE)
    sign = rest = strchr (line, ' ');
  if (sign == NULL)
    return FALSE;
  adi_row_set (row, 0, line, sign - line);
  rest += strspn (rest, " \t");
  adi_row_set (row, 1, rest,
               separator == ADI_SEPARATOR_BRACKETS ? (gssize) strcspn (rest, ")]") : -1);
  return TRUE;
}

gboolean
adi_line_split_table_row (const char *line, AdiRow *row)
{
  static AdiPattern bar = { .source = "(?<!\\\\)\\|" };
  static AdiPattern escaped_bar = { .source = "\\\\\\|" };
  g_auto (GStrv) cells = NULL;

  line += strspn (line, " ");
  if (*line != '|' || strchr (line + 1, '|') == NULL)
    return FALSE;
  cells = adi_pattern_split (&bar, line + 1, ADI_MAX_COLUMNS + 1);
  for (guint i = 0; cells[i] != NULL; i++) {
    g_autofree char *text = adi_pattern_replace (&escaped_bar, g_strstrip (cells[i]), "|");
    g_autofree char *plain = adi_cell_strip_emphasis (text);

    adi_row_set (row, i, plain, -1);
  }
  row->marks |= ADI_ROW_TABLE;
  return TRUE;
}

static void
add_item (AdiRun *run, const char *text, gsize length)
{
  static AdiPattern quoted = { .source = "^\"([^\"]+)\"$" };
  g_autofree char *item = g_strndup (text, length);
  guint words = adi_cell_count_words (adi_bullet_skip (item));

  if (adi_cell_is_blank (text, length))
    return;
  run->n_phrases += words >= 3;
  run->most_words = MAX (run->most_words, words);
  g_ptr_array_add (run->items, *g_strstrip (item) == '"'
                                   ? adi_pattern_replace (&quoted, item, "\\1")
                                   : g_strdup (adi_bullet_skip (item)));
}

/* The last item closes the sentence, and may be two with a conjunction between them. */
static void
add_last_item (AdiRun *run, const char *text)
{
  static AdiPattern stop = { .source =
                                 "(?<=\\p{L}{3})[.!]\\h+|(?:[.…]{1,3}|\\h?etc\\.?)\\h{0,9}$" };
  static AdiPattern conjunction = { .source = "\\h(?:y|e|and)\\h(?=\\S)" };
  const char *after;
  const char *end = adi_pattern_find (&stop, text, &after);
  g_autofree char *last = end != NULL ? g_strndup (text, end - text) : g_strdup (text);

  if (end != NULL && *after != '\0')
    run->rest = g_strdup (after);
  end = run->items->len > 0 ? adi_pattern_find (&conjunction, last, &after) : NULL;
  if (end != NULL)
    add_item (run, last, end - last);
  text = end != NULL ? after : last;
  add_item (run, text, strlen (text));
  if (end != NULL)
    run->split = run->items->pdata[run->items->len - 1];
}

/* In `Estudien para mañana bueno, burro, abuelo y nube`, the list starts at the first comma's word.
 */
static void
part_lead (AdiRun *run)
{
  char *first = run->items->len >= 4 ? run->items->pdata[0] : NULL;
  char *space = first != NULL ? strrchr (first, ' ') : NULL;

  if (space == NULL || adi_cell_count_words (first) < 4)
    return;
  for (guint i = 1; i < run->items->len; i++)
    if (adi_cell_count_words (run->items->pdata[i]) > 1)
      return;
  run->items->pdata[0] = g_strdup (space + 1);
  *space = '\0';
  run->lead = first;
  run->n_phrases = 0;
  run->most_words = 1;
}

void
adi_run_parse (AdiRun *run, const char *line)
{
  static AdiPattern dashes = { .source = "\\h[-–—/|·•]\\h" };
  static AdiPattern numbers = { .source = "(?<=\\pL)\\h{1,20}\\d{1,2}[.)]\\h", .signs = ".)" };
  g_autofree char *commas = NULL;

  *run = (AdiRun){ .items = g_ptr_array_new_with_free_func (g_free) };
  run->is_numbered = adi_pattern_find (&numbers, line, NULL) != NULL;
  if (run->is_numbered || (strpbrk (line, ",;") == NULL && strchr (line, ' ') != NULL))
    line = commas = adi_pattern_replace (run->is_numbered ? &numbers : &dashes, line, ",");
  for (gsize length; line[length = strcspn (line, ",;")] != '\0'; line += length + 1) {
    /* One more than a grid takes is enough to have it refused. */
    if (run->items->len > ADI_MAX_IMPORT_ROWS)
      return;
    add_item (run, line, length);
  }
  add_last_item (run, line);
  part_lead (run);
}

void
adi_run_clear (AdiRun *run)
{
  g_clear_pointer (&run->items, g_ptr_array_unref);
  g_clear_pointer (&run->lead, g_free);
  g_clear_pointer (&run->rest, g_free);
}

gboolean
adi_run_is_words (const AdiRun *run)
{
  return run->items->len >= 3 && ITEMS_PER_PHRASE * run->n_phrases <= run->items->len;
}
