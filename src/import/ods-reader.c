#include "readers.h"

#include "sheets.h"
#include "xml-walk.h"

typedef struct {
  AdiSheets *sheets;
  AdiRow row;
  guint row_repeats;
  gsize column;
  guint column_repeats;
  GString *text;
} Reader;

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static gboolean
on_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (is_cell (adi_xml_get_parent (walk))) {
    /* Beside its paragraphs, a cell may hold comments and drawings. */
    if (!g_str_equal (name, "p")) {
      adi_xml_skip (walk);
      return TRUE;
    }
    if (reader->text->len > 0)
      g_string_append_c (reader->text, ' ');
    adi_xml_collect (walk, reader->text);
  } else if (is_cell (name)) {
    reader->column_repeats = adi_xml_get_count (walk, "number-columns-repeated", 1);
    g_string_truncate (reader->text, 0);
  } else if (g_str_equal (name, "s") || g_str_equal (name, "tab") ||
             g_str_equal (name, "line-break")) {
    g_string_append_c (reader->text, ' ');
  } else if (g_str_equal (name, "table-row")) {
    reader->row_repeats = adi_xml_get_count (walk, "number-rows-repeated", 1);
    reader->column = 0;
    adi_row_clear (&reader->row);
  } else if (g_str_equal (name, "table")) {
    g_autofree char *sheet = adi_xml_get_attribute (walk, "name");

    reader->row.number = 0;
    if (!adi_sheets_begin (reader->sheets, sheet))
      adi_xml_skip (walk);
  } else if (g_str_equal (name, "tracked-changes")) {
    adi_xml_skip (walk);
  }
  return TRUE;
}

static gboolean
end_row (Reader *reader, GError **error)
{
  /* Empty rows repeat a million times, so they are only counted. */
  if (reader->row.width == 0) {
    reader->row.number += reader->row_repeats;
    return TRUE;
  }
  for (guint i = 0; i < reader->row_repeats; i++) {
    reader->row.number++;
    if (!adi_sheets_add (reader->sheets, &reader->row, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
on_end (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (is_cell (name))
    for (guint i = 0; i < reader->column_repeats && reader->column < ADI_MAX_COLUMNS; i++)
      adi_row_set (&reader->row, reader->column++, reader->text->str, reader->text->len);
  if (g_str_equal (name, "table"))
    return adi_sheets_end (reader->sheets, error);
  return !g_str_equal (name, "table-row") || end_row (reader, error);
}

gboolean
adi_ods_read (AdiImport *import, GBytes *content, GError **error)
{
  static const AdiXmlHandlers handlers = { on_start, on_end };
  g_autoptr (AdiSheets) sheets = adi_sheets_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { .sheets = sheets, .text = text };
  gboolean walked = adi_xml_walk (content, FALSE, &handlers, &reader, error);

  adi_row_clear (&reader.row);
  return walked && adi_sheets_finish (sheets, import, error);
}
