#include "readers.h"

#include "number-format.h"
#include "xml-walk.h"

#include <string.h>

/* Columns and rows count from 1. */
typedef struct {
  guint column;
  guint row;
} Place;

typedef struct {
  Place first;
  Place last;
} Range;

typedef struct {
  GPtrArray *sheet_ids; /* Of the visible sheets, in the order of their tabs. */
  GPtrArray *sheet_names;
  GHashTable *paths; /* From a relationship's id to its part. */
  GPtrArray *shared;
  GHashTable *codes;  /* From a number format's id to its code. */
  GPtrArray *formats; /* The code of each style of cell, or NULL. */
  gboolean counts_from_1904;
  AdiGrid *grid;
  gboolean hidden_columns[ADI_MAX_COLUMNS];
  gboolean is_row_hidden;
  GArray *merges; /* Of Range. */
  AdiRow row;
  gsize next_column;
  char *type; /* Of the cell at hand. */
  guint style;
  GString *text;
} Reader;

static gboolean
is_set (AdiXmlWalk *walk, const char *attribute)
{
  return adi_xml_has_attribute (walk, attribute, "1") ||
         adi_xml_has_attribute (walk, attribute, "true");
}

static gboolean
on_workbook_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  g_autofree char *id = adi_xml_get_attribute (walk, g_str_equal (name, "sheet") ? "id" : "Id");
  g_autofree char *title = adi_xml_get_attribute (walk, "name");
  g_autofree char *state = adi_xml_get_attribute (walk, "state");
  g_autofree char *target = adi_xml_get_attribute (walk, "Target");

  reader->counts_from_1904 |= is_set (walk, "date1904");
  if (id != NULL && target != NULL) {
    g_autofree char *path = g_canonicalize_filename (target, "/xl");

    g_hash_table_insert (reader->paths, g_steal_pointer (&id),
                         g_ascii_strdown (g_path_skip_root (path), -1));
  } else if (id != NULL && (state == NULL || g_str_equal (state, "visible"))) {
    g_ptr_array_add (reader->sheet_ids, g_steal_pointer (&id));
    g_ptr_array_add (reader->sheet_names, g_strdup (title != NULL ? title : ""));
  }
  return TRUE;
}

static gboolean
on_style_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *parent = adi_xml_get_parent (walk);
  guint id = adi_xml_get_count (walk, "numFmtId", 0);
  const char *code = g_hash_table_lookup (reader->codes, GUINT_TO_POINTER (id));

  if (g_str_equal (parent, "numFmts") && code == NULL)
    g_hash_table_insert (reader->codes, GUINT_TO_POINTER (id),
                         adi_xml_get_attribute (walk, "formatCode"));
  else if (g_str_equal (parent, "cellXfs"))
    g_ptr_array_add (reader->formats,
                     (char *) (code != NULL ? code : adi_number_format_get_built_in (id)));
  return TRUE;
}

/* Excel writes the characters that XML cannot carry as `_x000D_`. */
static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++) {
    if (p[0] == '_' && p[1] == 'x' && strspn (p + 2, "0123456789ABCDEFabcdef") == 4 &&
        p[6] == '_') {
      gunichar c = g_ascii_strtoull (p + 2, NULL, 16);

      if (c != 0 && g_unichar_validate (c))
        g_string_append_unichar (plain, c);
      p += 6;
    } else {
      g_string_append_c (plain, *p);
    }
  }
  return g_string_free (plain, FALSE);
}

/* Reads such as `C7`. */
static Place
parse_place (const char *text)
{
  Place place = { 0 };

  for (; text != NULL && g_ascii_isupper (*text); text++)
    place.column = MIN (place.column * 26 + (*text - 'A' + 1), ADI_MAX_COLUMNS + 1);
  place.row = text != NULL ? g_ascii_strtoull (text, NULL, 10) : 0;
  return place;
}

/* Empty cells are left out, so each one that is there names its place. */
static void
start_cell (AdiXmlWalk *walk, Reader *reader)
{
  g_autofree char *place = adi_xml_get_attribute (walk, "r");
  guint column = parse_place (place).column;

  reader->next_column = column > 0 ? column : reader->next_column + 1;
  g_free (reader->type);
  reader->type = adi_xml_get_attribute (walk, "t");
  reader->style = adi_xml_get_count (walk, "s", 0);
}

static gboolean
end_cell (Reader *reader, GError **error)
{
  const char *value = reader->text->str;
  g_autofree char *plain = NULL;
  guint64 index;

  if (*value == '\0' || reader->grid == NULL || reader->next_column - 1 >= ADI_MAX_COLUMNS)
    return TRUE;
  if (reader->is_row_hidden || reader->hidden_columns[reader->next_column - 1]) {
    adi_grid_doubt (reader->grid, ADI_DOUBT_HIDDEN, reader->row.number, "");
    return TRUE;
  }
  /* What a truth value shows depends on the language of the spreadsheet program. */
  if (g_strcmp0 (reader->type, "e") == 0 || g_strcmp0 (reader->type, "b") == 0) {
    adi_grid_doubt (reader->grid,
                    *reader->type == 'e' ? ADI_DOUBT_FORMULA_ERROR : ADI_DOUBT_TRUTH_VALUE,
                    reader->row.number, value);
    return TRUE;
  }
  if (reader->type == NULL || g_str_equal (reader->type, "n")) {
    value = plain = adi_number_format (
        g_ascii_strtod (value, NULL),
        reader->style < reader->formats->len ? reader->formats->pdata[reader->style] : NULL,
        reader->counts_from_1904);
  } else if (!g_str_equal (reader->type, "s")) {
    value = plain = unescape (value);
  } else if (g_ascii_string_to_unsigned (g_strstrip (reader->text->str), 10, 0, G_MAXUINT, &index,
                                         NULL) &&
             index < reader->shared->len) {
    value = reader->shared->pdata[index];
  } else {
    return adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
  }
  adi_row_set (&reader->row, reader->next_column - 1, value, -1);
  return TRUE;
}

static void
hide_columns (AdiXmlWalk *walk, Reader *reader)
{
  guint last = MIN (adi_xml_get_count (walk, "max", 0), ADI_MAX_COLUMNS);

  for (guint i = MAX (adi_xml_get_count (walk, "min", 1), 1); i <= last; i++)
    reader->hidden_columns[i - 1] = TRUE;
}

static void
note_merge (AdiXmlWalk *walk, Reader *reader)
{
  g_autofree char *text = adi_xml_get_attribute (walk, "ref");
  const char *colon = text != NULL ? strchr (text, ':') : NULL;

  if (colon != NULL) {
    Range range = { parse_place (text), parse_place (colon + 1) };

    g_array_append_val (reader->merges, range);
  }
}

static int
compare_ranges (gconstpointer first, gconstpointer second)
{
  guint a = ((const Range *) first)->first.row;
  guint b = ((const Range *) second)->first.row;

  return (a > b) - (a < b);
}

/* A merged cell shows only the text of its first corner. The merges come after the rows, and never
 * overlap, so one pass down the sheet need only know the latest in each column. */
static void
clear_covered_cells (Reader *reader)
{
  Range latest[ADI_MAX_COLUMNS + 1] = { 0 };
  guint next = 0;

  g_array_sort (reader->merges, compare_ranges);
  for (guint i = 0; reader->merges->len > 0 && i < adi_grid_get_size (reader->grid); i++) {
    const AdiGridRow *row = adi_grid_get_row (reader->grid, i);

    for (; next < reader->merges->len; next++) {
      Range range = g_array_index (reader->merges, Range, next);

      if (range.first.row > row->number)
        break;
      for (guint j = range.first.column; j <= MIN (range.last.column, ADI_MAX_COLUMNS); j++)
        latest[j] = range;
    }
    for (guint j = 1; j <= row->width; j++)
      if (row->number <= latest[j].last.row &&
          (row->number != latest[j].first.row || j != latest[j].first.column))
        reader->grid->cells->pdata[row->first_cell + j - 1] = "";
  }
  g_array_set_size (reader->merges, 0);
}

/* These two handlers read the shared strings and the sheets, which spell text alike. */
static gboolean
on_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (g_str_equal (name, "t") || g_str_equal (name, "v")) {
    /* One word may be split over several runs. */
    adi_xml_collect (walk, reader->text);
  } else if (g_str_equal (name, "rPh") || g_str_equal (name, "extLst")) {
    adi_xml_skip (walk);
  } else if (g_str_equal (name, "si")) {
    g_string_truncate (reader->text, 0);
  } else if (g_str_equal (name, "c")) {
    g_string_truncate (reader->text, 0);
    start_cell (walk, reader);
  } else if (g_str_equal (name, "row")) {
    adi_row_clear (&reader->row);
    reader->row.number = adi_xml_get_count (walk, "r", reader->row.number + 1);
    reader->next_column = 0;
    reader->is_row_hidden = is_set (walk, "hidden");
  } else if (g_str_equal (name, "col") && is_set (walk, "hidden")) {
    hide_columns (walk, reader);
  } else if (g_str_equal (name, "mergeCell")) {
    note_merge (walk, reader);
  }
  return TRUE;
}

static gboolean
on_end (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (g_str_equal (name, "si"))
    g_ptr_array_add (reader->shared, unescape (reader->text->str));
  if (g_str_equal (name, "c"))
    return end_cell (reader, error);
  return !g_str_equal (name, "row") || reader->grid == NULL ||
         adi_grid_add (reader->grid, &reader->row, error);
}

static gboolean
read_sheets (Reader *reader, AdiSource *source, GHashTable *parts, GError **error)
{
  static const AdiXmlHandlers workbook = { on_workbook_start, NULL };
  static const AdiXmlHandlers cells = { on_start, on_end };
  static const AdiXmlHandlers formats = { on_style_start, NULL };
  GBytes *shared = g_hash_table_lookup (parts, "xl/sharedstrings.xml");
  GBytes *styles = g_hash_table_lookup (parts, "xl/styles.xml");

  if (!adi_xml_walk (g_hash_table_lookup (parts, "xl/workbook.xml"), FALSE, &workbook, reader,
                     error) ||
      !adi_xml_walk (g_hash_table_lookup (parts, "xl/_rels/workbook.xml.rels"), FALSE, &workbook,
                     reader, error) ||
      (styles != NULL && !adi_xml_walk (styles, FALSE, &formats, reader, error)) ||
      (shared != NULL && !adi_xml_walk (shared, FALSE, &cells, reader, error)))
    return FALSE;

  for (guint i = 0; i < reader->sheet_ids->len && source->sheets->len < ADI_MAX_SHEETS; i++) {
    const char *path = g_hash_table_lookup (reader->paths, reader->sheet_ids->pdata[i]);

    reader->grid = adi_source_add_sheet (source, reader->sheet_names->pdata[i]);
    reader->row.number = 0;
    memset (reader->hidden_columns, 0, sizeof reader->hidden_columns);
    if (path == NULL)
      return adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
    if (!adi_xml_walk (g_hash_table_lookup (parts, path), FALSE, &cells, reader, error))
      return FALSE;
    clear_covered_cells (reader);
    /* No part is read twice, however many sheets name it. */
    g_hash_table_remove (parts, path);
  }
  return TRUE;
}

gboolean
adi_xlsx_read (AdiSource *source, GHashTable *parts, GError **error)
{
  g_autoptr (GPtrArray) sheet_ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) sheet_names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) shared = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) formats = g_ptr_array_new ();
  g_autoptr (GArray) merges = g_array_new (FALSE, FALSE, sizeof (Range));
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { sheet_ids, sheet_names,      paths,       shared, codes,
                    formats,   .merges = merges, .text = text };
  gboolean done = read_sheets (&reader, source, parts, error);

  adi_row_clear (&reader.row);
  g_free (reader.type);
  return done;
}
