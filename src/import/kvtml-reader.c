#include "readers.h"

#include "xml-walk.h"

#include <string.h>

typedef struct {
  AdiSource *source;
  AdiGrid *grid;
  guint n_entries;
  guint n_translations; /* Of the entry at hand. */
  guint n_locales;
  GString *word;
  GString *comment;
  GString *translation; /* The word in the second language, which serves where no comment does. */
  GString *value;
  gboolean is_off;
} Reader;

static gboolean
is_entry (AdiXmlWalk *walk, const char *name)
{
  /* Lessons and word types also hold `entry` elements, which only point at these. */
  return g_str_equal (name, "e") ||
         (g_str_equal (name, "entry") && g_str_equal (adi_xml_get_parent (walk), "entries"));
}

/* Where the text of an element belongs, or NULL. Conjugations and the like hold a `text` too, so
 * the parent counts. */
static GString *
get_destination (Reader *reader, const char *parent, const char *name)
{
  if (g_str_equal (parent, "e") && g_str_equal (name, "o"))
    return reader->word;
  if (g_str_equal (parent, "e") && g_str_equal (name, "t"))
    return reader->translation->len == 0 ? reader->translation : NULL;
  if (g_str_equal (parent, "translation") && g_str_equal (name, "comment"))
    return reader->n_translations == 1 ? reader->comment : NULL;
  if (g_str_equal (parent, "translation") && g_str_equal (name, "text") &&
      reader->n_translations <= 2)
    return reader->n_translations == 1 ? reader->word : reader->translation;
  if (g_str_equal (name, "title") || g_str_equal (name, "locale") ||
      g_str_equal (name, "deactivated"))
    return g_string_truncate (reader->value, 0);
  return NULL;
}

static gboolean
on_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *parent = adi_xml_get_parent (walk);
  GString *destination = get_destination (reader, parent, name);

  if (*parent == '\0') {
    g_autofree char *title = adi_xml_get_attribute (walk, "title");

    if (title != NULL)
      adi_source_suggest_title (reader->source, title);
    return g_str_equal (name, "kvtml") ||
           adi_import_fail (error, g_ascii_strcasecmp (name, "html") == 0
                                       ? ADI_IMPORT_ERROR_OTHER_DOCUMENT
                                       : ADI_IMPORT_ERROR_OTHER_XML);
  }
  if (destination != NULL) {
    adi_xml_collect (walk, destination);
  } else if (g_str_equal (parent, "o") || g_str_equal (parent, "t")) {
    adi_xml_skip (walk);
  } else if (g_str_equal (name, "translation")) {
    reader->n_translations++;
  } else if (is_entry (walk, name)) {
    reader->n_translations = 0;
    reader->is_off = FALSE;
    g_string_truncate (reader->word, 0);
    g_string_truncate (reader->comment, 0);
    g_string_truncate (reader->translation, 0);
  }
  return TRUE;
}

static gboolean
on_end (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (is_entry (walk, name)) {
    const GString *clue =
        *g_strstrip (reader->comment->str) != '\0' ? reader->comment : reader->translation;
    g_auto (AdiRow) row = { .number = ++reader->n_entries,
                            .marks = reader->is_off ? ADI_ROW_OFF : 0 };

    adi_row_set (&row, 0, reader->word->str, -1);
    adi_row_set (&row, 1, clue->str, -1);
    return adi_grid_add (reader->grid, &row, error);
  }
  if (g_str_equal (name, "deactivated"))
    reader->is_off = g_str_equal (g_strstrip (reader->value->str), "true");
  /* Converted files carry their own name as a title. */
  if (g_str_equal (name, "title") && !g_str_has_suffix (reader->value->str, ".kvtml"))
    adi_source_suggest_title (reader->source, reader->value->str);
  if (g_str_equal (name, "locale") && reader->n_locales++ == 0)
    adi_source_set_language (reader->source, reader->value->str);
  return TRUE;
}

gboolean
adi_kvtml_read (AdiSource *source, GBytes *xml, gboolean converted, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  g_autoptr (GString) translation = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  Reader reader = {
    source, adi_source_add_sheet (source, NULL), 0, 0, 0, word, comment, translation, value, FALSE
  };
  gsize size;
  const char *data = g_bytes_get_data (xml, &size);

  reader.grid->is_exact = TRUE;
  if (adi_xml_walk (xml, converted, on_start, on_end, &reader, &cause))
    return TRUE;
  if (cause->code == ADI_IMPORT_ERROR_DAMAGED && !g_utf8_validate_len (data, size, NULL))
    return adi_import_fail (error, ADI_IMPORT_ERROR_ENCODING);
  /* A web page is not well-formed XML, but neither is it a damaged list. */
  if (cause->code == ADI_IMPORT_ERROR_DAMAGED && g_strstr_len (data, size, "<html") != NULL)
    return adi_import_fail (error, ADI_IMPORT_ERROR_OTHER_DOCUMENT);
  return adi_import_fail (error, cause->code);
}
