#include "readers.h"

#include "headings.h"
#include "xml-walk.h"

#include <string.h>

#define SOUND_OPENING "[sound:"

/* Adivina's stored lists also are `#key: value` lines above tabbed fields, so they are read here.
 */
typedef struct {
  char separator[2];
  gboolean is_html;
  gboolean has_levels;
  gboolean is_metadata[ADI_MAX_COLUMNS];
} Layout;

/* The key and the value of the next line, or NULL where it is no directive. */
static GStrv
peek_directive (const AdiRecords *records)
{
  static const char *const keys[] = {
    "separator",  "html",        "tags",        "columns",         "notetype",    "deck",
    "if matches", "guid column", "deck column", "notetype column", "tags column", "adivina-list",
    "title",      "language",    "picture",     "group",           NULL,
  };
  g_autofree char *line = adi_records_peek_line (records);
  g_auto (GStrv) parts = NULL;

  if (line == NULL || *line != '#' || strchr (line, ':') == NULL)
    return NULL;
  parts = g_strsplit (line + 1, ":", 2);
  return g_strv_contains (keys, parts[0]) ? g_steal_pointer (&parts) : NULL;
}

gboolean
adi_anki_is_export (const AdiRecords *records)
{
  g_auto (GStrv) directive = peek_directive (records);

  return directive != NULL;
}

static char
parse_separator (char *value)
{
  static const char *const names[][2] = {
    { "comma", "," }, { "semicolon", ";" }, { "space", " " }, { "pipe", "|" }, { "colon", ":" },
  };

  g_strstrip (value);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (value, names[i][0]) == 0 || g_str_equal (value, names[i][1]))
      return *names[i][1];
  return '\t';
}

static void
apply_directive (AdiImport *import, Layout *layout, const char *key, char *value)
{
  guint64 column;

  if (g_str_equal (key, "separator")) {
    layout->separator[0] = parse_separator (value);
  } else if (g_str_equal (key, "html")) {
    layout->is_html = g_ascii_strcasecmp (g_strstrip (value), "true") == 0;
  } else if (g_str_equal (key, "adivina-list")) {
    layout->has_levels = TRUE;
  } else if (g_str_equal (key, "deck") || g_str_equal (key, "title")) {
    adi_import_suggest_title (import, value);
  } else if (g_str_equal (key, "language")) {
    adi_import_set_language (import, g_strstrip (value));
  } else if (g_str_has_suffix (key, " column") &&
             g_ascii_string_to_unsigned (g_strstrip (value), 10, 1, ADI_MAX_COLUMNS, &column,
                                         NULL)) {
    layout->is_metadata[column - 1] = TRUE;
  }
}

static char *
get_plain_text (const Layout *layout, const char *field)
{
  GString *text = g_string_new (NULL);
  const char *sound;
  const char *end;
  g_autofree char *html = NULL;

  while ((sound = strstr (field, SOUND_OPENING)) != NULL && (end = strchr (sound, ']')) != NULL) {
    g_string_append_len (text, field, sound - field);
    field = end + 1;
  }
  g_string_append (text, field);
  if (!layout->is_html || strpbrk (text->str, "<&") == NULL)
    return g_string_free (text, FALSE);
  html = g_string_free (text, FALSE);
  return adi_html_get_text (html);
}

/* The note's field at @index, not counting the columns of its guid, type, deck and tags. */
static const char *
get_field (const Layout *layout, const AdiRow *row, guint index)
{
  for (guint i = 0; i < row->width; i++)
    if (!layout->is_metadata[i] && index-- == 0)
      return adi_row_get (row, i);
  return "";
}

static gboolean
add_note (AdiImport *import, const Layout *layout, const AdiRow *row, GError **error)
{
  g_autofree char *word = get_plain_text (layout, get_field (layout, row, 0));
  g_autofree char *clue = get_plain_text (layout, get_field (layout, row, 1));
  AdiEntry entry = { word, clue, NULL, ADI_LEVEL_NORMAL };

  if (layout->has_levels)
    entry.level = adi_headings_parse_level (get_field (layout, row, 2));
  return adi_import_add (import, row->number, &entry, error);
}

gboolean
adi_anki_read (AdiImport *import, AdiRecords *records, GError **error)
{
  Layout layout = { .separator = "\t" };
  g_auto (AdiRow) row = { 0 };
  AdiRecords notes;
  GStrv directive;

  while ((directive = peek_directive (records)) != NULL) {
    apply_directive (import, &layout, directive[0], directive[1]);
    g_strfreev (directive);
    adi_records_skip_line (records);
  }
  notes = (AdiRecords){ records->next, records->number, layout.separator, FALSE };
  while (*notes.next != '\0')
    if (!adi_records_read (&notes, &row, error) ||
        (row.width > 0 && !add_note (import, &layout, &row, error)))
      return FALSE;
  return TRUE;
}
