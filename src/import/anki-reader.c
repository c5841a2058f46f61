#include "readers.h"

#include "fields.h"
#include "pattern.h"
#include "xml-walk.h"

#include <string.h>

/* `{{c1::gato}}`, perhaps with a hint after the word. */
#define CLOZE "\\{\\{c\\d+::((?:[^:}]|:(?!:)){0,300})(?:::[^}]{0,300})?\\}\\}"

/* Adivina's stored lists also are `#key: value` lines above tabbed fields, so they are read here.
 */
typedef struct {
  char separator;
  gboolean is_html;
  gboolean is_stored_list;
  gboolean is_metadata[ADI_MAX_COLUMNS];
} Layout;

static gboolean
is_directive (const char *line)
{
  static AdiPattern known = { .source = "^#(?:separator|html|tags|columns|notetype|deck|if "
                                        "matches|(?:guid|deck|notetype|tags) column"
                                        "|adivina-list|title|language|picture|group):" };

  return adi_pattern_find (&known, line, NULL) != NULL;
}

gboolean
adi_anki_is_export (AdiCursor cursor)
{
  for (; adi_cursor_find_line (&cursor) && *cursor.next == '#'; adi_cursor_skip_line (&cursor)) {
    g_autofree char *line = adi_cursor_peek_line (&cursor);

    if (is_directive (line))
      return TRUE;
  }
  return FALSE;
}

static char
parse_separator (const char *value)
{
  static const char *const names[][2] = {
    { "comma", "," }, { "semicolon", ";" }, { "space", " " }, { "pipe", "|" }, { "colon", ":" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strncasecmp (value, names[i][0], strlen (names[i][0])) == 0 ||
        *value == *names[i][1])
      return *names[i][1];
  return '\t';
}

/* A spreadsheet leaves separators after each value, so only its start counts. */
static void
apply_directive (AdiSource *source, Layout *layout, char *line)
{
  const char *key = adi_fields_take (&line, ':') + 1;
  const char *value = g_strstrip (line);
  guint64 column = g_ascii_strtoull (value, NULL, 10);

  if (g_str_equal (key, "separator"))
    layout->separator = parse_separator (value);
  else if (g_str_equal (key, "html"))
    layout->is_html = g_ascii_strncasecmp (value, "true", strlen ("true")) == 0;
  else if (g_str_equal (key, "adivina-list"))
    layout->is_stored_list = TRUE;
  else if (g_str_equal (key, "deck") || g_str_equal (key, "title"))
    adi_source_suggest_title (source, value);
  else if (g_str_equal (key, "language"))
    adi_source_set_language (source, value);
  else if (g_str_has_suffix (key, " column") && column >= 1 && column <= ADI_MAX_COLUMNS)
    layout->is_metadata[column - 1] = TRUE;
}

static char *
get_plain_text (const Layout *layout, const char *field)
{
  static AdiPattern media = { .source = "\\[(?:sound:|/?anki:)[^]]{0,300}\\]|" CLOZE,
                              .signs = "[{" };
  g_autofree char *text =
      layout->is_stored_list ? g_strdup (field) : adi_pattern_replace (&media, field, "\\1");

  return layout->is_html && strpbrk (text, "<&") != NULL ? adi_html_get_text (text)
                                                         : g_steal_pointer (&text);
}

/* What the first gap of a cloze note hides, or NULL. Its sentence is then the clue. */
static char *
find_cloze (const Layout *layout, const char *field)
{
  static AdiPattern cloze = { .source = CLOZE, .signs = "{" };
  const char *end;
  const char *start = layout->is_stored_list ? NULL : adi_pattern_find (&cloze, field, &end);
  g_autofree char *gap = start != NULL ? g_strndup (start, end - start) : NULL;

  return gap != NULL ? get_plain_text (layout, gap) : NULL;
}

/* The note's fields, without the columns of its guid, type, deck and tags. */
static gboolean
add_note (AdiGrid *grid, const Layout *layout, const AdiRow *row, GError **error)
{
  g_auto (AdiRow) fields = { .number = row->number };

  for (guint i = 0, column = 0; i < row->width; i++)
    if (!layout->is_metadata[i]) {
      g_autofree char *text = get_plain_text (layout, adi_row_get (row, i));
      g_autofree char *word = column == 0 ? find_cloze (layout, adi_row_get (row, i)) : NULL;

      if (word != NULL)
        adi_row_set (&fields, column++, word, -1);
      adi_row_set (&fields, column++, text, -1);
    }
  return adi_grid_add (grid, &fields, error);
}

/* A spreadsheet saves the notes with its own separator, whatever the directive says. */
static char
find_separator (const Layout *layout, const AdiCursor *cursor)
{
  static AdiPattern entity = { .source = "&#?\\w{1,10};" };
  g_autofree char *whole = adi_cursor_peek_line (cursor);
  g_autofree char *line = adi_pattern_replace (&entity, whole, "");

  for (const char *other = "\t;,"; *other != '\0' && strchr (line, layout->separator) == NULL &&
                                   strchr (cursor->next, layout->separator) == NULL;
       other++)
    if (strchr (line, *other) != NULL)
      return *other;
  return layout->separator;
}

gboolean
adi_anki_read (AdiSource *source, AdiCursor cursor, GError **error)
{
  AdiGrid *grid = adi_source_add_sheet (source, NULL);
  Layout layout = { .separator = '\t' };
  g_auto (AdiRow) row = { 0 };

  for (; adi_cursor_find_line (&cursor); adi_cursor_skip_line (&cursor)) {
    g_autofree char *line = adi_cursor_peek_line (&cursor);

    /* A stored list's word may start with #, but then its line has a tab. */
    if (*line != '#' ||
        (strchr (line, '\t') != NULL && (layout.is_stored_list || !is_directive (line))))
      break;
    if (strchr (line, ':') != NULL)
      apply_directive (source, &layout, line);
  }
  grid->is_exact = TRUE;
  layout.separator = find_separator (&layout, &cursor);
  while (adi_cursor_find_line (&cursor))
    if (!adi_cursor_read_row (&cursor, layout.separator, &row, error) ||
        !add_note (grid, &layout, &row, error))
      return FALSE;
  return TRUE;
}
