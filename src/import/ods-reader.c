#include "readers.h"

#include "xml-walk.h"

#include <string.h>

typedef struct {
  AdiSource *source;
  AdiGrid *grid;
  GHashTable *hidden_styles; /* Of sheets. */
  char *style;               /* The one being defined. */
  gboolean hidden_columns[ADI_MAX_COLUMNS];
  guint n_columns;
  AdiRow row;
  guint row_repeats;
  gboolean is_row_hidden;
  gsize column;
  guint column_repeats;
  gboolean is_formula;
  GString *text;
} Reader;

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static gboolean
is_hidden (AdiXmlWalk *walk)
{
  return adi_xml_has_attribute (walk, "visibility", "collapse") ||
         adi_xml_has_attribute (walk, "visibility", "filter");
}

static void
start_sheet (AdiXmlWalk *walk, Reader *reader)
{
  g_autofree char *name = adi_xml_get_attribute (walk, "name");
  g_autofree char *style = adi_xml_get_attribute (walk, "style-name");

  if (reader->source->sheets->len == ADI_MAX_SHEETS ||
      (style != NULL && g_hash_table_contains (reader->hidden_styles, style))) {
    adi_xml_skip (walk);
    return;
  }
  reader->grid = adi_source_add_sheet (reader->source, name != NULL ? name : "");
  reader->row.number = 0;
  reader->n_columns = 0;
  memset (reader->hidden_columns, 0, sizeof reader->hidden_columns);
}

static gboolean
on_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *parent = adi_xml_get_parent (walk);

  if (g_str_equal (parent, "table-cell") && g_str_equal (name, "p")) {
    if (reader->text->len > 0)
      g_string_append_c (reader->text, ' ');
    adi_xml_collect (walk, reader->text);
  } else if (is_cell (parent) || g_str_equal (name, "tracked-changes")) {
    /* Comments, drawings and the text under a merged cell are not what the cell shows. */
    adi_xml_skip (walk);
  } else if (g_str_equal (name, "s") || g_str_equal (name, "tab") ||
             g_str_equal (name, "line-break")) {
    g_string_append_c (reader->text, ' ');
  } else if (g_str_equal (name, "style")) {
    g_free (reader->style);
    reader->style = adi_xml_get_attribute (walk, "name");
  } else if (g_str_equal (name, "table-properties")) {
    if (reader->style != NULL && adi_xml_has_attribute (walk, "display", "false"))
      g_hash_table_add (reader->hidden_styles, g_steal_pointer (&reader->style));
  } else if (is_cell (name)) {
    g_autofree char *formula = adi_xml_get_attribute (walk, "formula");

    reader->column_repeats = adi_xml_get_count (walk, "number-columns-repeated", 1);
    reader->is_formula = formula != NULL;
    g_string_truncate (reader->text, 0);
  } else if (g_str_equal (name, "table-row")) {
    reader->row_repeats = adi_xml_get_count (walk, "number-rows-repeated", 1);
    reader->is_row_hidden = is_hidden (walk);
    reader->column = 0;
    adi_row_clear (&reader->row);
  } else if (g_str_equal (name, "table-column")) {
    for (guint n = adi_xml_get_count (walk, "number-columns-repeated", 1);
         n > 0 && reader->n_columns < ADI_MAX_COLUMNS; n--)
      reader->hidden_columns[reader->n_columns++] = is_hidden (walk);
  } else if (g_str_equal (name, "table")) {
    start_sheet (walk, reader);
  }
  return TRUE;
}

static void
end_cell (Reader *reader)
{
  const char *text = reader->text->str;
  gboolean is_error = reader->is_formula && (*text == '#' || g_str_has_prefix (text, "Err:"));

  for (guint i = 0; i < reader->column_repeats && reader->column < ADI_MAX_COLUMNS;
       i++, reader->column++)
    if (*text != '\0' && (reader->is_row_hidden || reader->hidden_columns[reader->column]))
      adi_grid_doubt (reader->grid, ADI_DOUBT_HIDDEN, reader->row.number + 1, "");
    else if (is_error)
      adi_grid_doubt (reader->grid, ADI_DOUBT_FORMULA_ERROR, reader->row.number + 1, text);
    else
      adi_row_set (&reader->row, reader->column, text, reader->text->len);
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
    if (!adi_grid_add (reader->grid, &reader->row, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
on_end (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->grid == NULL)
    return TRUE;
  if (is_cell (name))
    end_cell (reader);
  return !g_str_equal (name, "table-row") || end_row (reader, error);
}

gboolean
adi_ods_read (AdiSource *source, GBytes *content, GError **error)
{
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { source, .hidden_styles = styles, .text = text };
  gboolean walked = adi_xml_walk (content, FALSE, on_start, on_end, &reader, error);

  adi_row_clear (&reader.row);
  g_free (reader.style);
  return walked;
}
