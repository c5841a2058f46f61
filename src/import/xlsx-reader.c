#include "readers.h"

#include "sheets.h"
#include "xml-walk.h"

#include <string.h>

typedef struct {
  GPtrArray *sheet_ids; /* Of the visible sheets, in the order of their tabs. */
  GPtrArray *sheet_names;
  GHashTable *paths; /* From a relationship's id to its part. */
  GPtrArray *shared;
  AdiSheets *sheets;
  AdiRow row;
  gsize next_column;
  char *type; /* Of the cell at hand. */
  GString *text;
} Reader;

static gboolean
on_workbook_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  g_autofree char *id = adi_xml_get_attribute (walk, g_str_equal (name, "sheet") ? "id" : "Id");
  g_autofree char *state = adi_xml_get_attribute (walk, "state");
  g_autofree char *target = adi_xml_get_attribute (walk, "Target");

  if (id != NULL && target != NULL) {
    g_hash_table_insert (reader->paths, g_steal_pointer (&id),
                         *target == '/' ? g_strdup (target + 1)
                                        : g_strconcat ("xl/", target, NULL));
  } else if (id != NULL && (state == NULL || g_str_equal (state, "visible"))) {
    g_ptr_array_add (reader->sheet_ids, g_steal_pointer (&id));
    g_ptr_array_add (reader->sheet_names, adi_xml_get_attribute (walk, "name"));
  }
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

/* Empty cells are left out, so each one that is there names its place, as in `C7`. */
static void
start_cell (AdiXmlWalk *walk, Reader *reader)
{
  g_autofree char *place = adi_xml_get_attribute (walk, "r");
  gsize column = 0;

  for (const char *p = place; p != NULL && g_ascii_isupper (*p) && column <= ADI_MAX_COLUMNS; p++)
    column = column * 26 + (*p - 'A' + 1);
  reader->next_column = column > 0 ? column : reader->next_column + 1;
  g_free (reader->type);
  reader->type = adi_xml_get_attribute (walk, "t");
}

static gboolean
end_cell (Reader *reader, GError **error)
{
  const char *value = reader->text->str;
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *plain = NULL;
  guint64 index;

  if (*value == '\0')
    return TRUE;
  if (reader->type == NULL || g_str_equal (reader->type, "n")) {
    /* A spreadsheet shows 15 digits, and stores 3.14 as 3.1400000000000001. */
    value = g_ascii_formatd (number, sizeof number, "%.15g", g_ascii_strtod (value, NULL));
  } else if (g_str_equal (reader->type, "b")) {
    value = *value == '0' ? "FALSE" : "TRUE";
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
  return !g_str_equal (name, "row") || adi_sheets_add (reader->sheets, &reader->row, error);
}

static gboolean
read_sheets (Reader *reader, GHashTable *parts, GError **error)
{
  static const AdiXmlHandlers workbook = { on_workbook_start, NULL };
  static const AdiXmlHandlers cells = { on_start, on_end };
  GBytes *shared = g_hash_table_lookup (parts, "xl/sharedStrings.xml");

  if (!adi_xml_walk (g_hash_table_lookup (parts, "xl/workbook.xml"), FALSE, &workbook, reader,
                     error) ||
      !adi_xml_walk (g_hash_table_lookup (parts, "xl/_rels/workbook.xml.rels"), FALSE, &workbook,
                     reader, error) ||
      (shared != NULL && !adi_xml_walk (shared, FALSE, &cells, reader, error)))
    return FALSE;

  for (guint i = 0; i < reader->sheet_ids->len &&
                    adi_sheets_begin (reader->sheets, reader->sheet_names->pdata[i]);
       i++) {
    const char *path = g_hash_table_lookup (reader->paths, reader->sheet_ids->pdata[i]);

    reader->row.number = 0;
    if (path == NULL)
      return adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
    if (!adi_xml_walk (g_hash_table_lookup (parts, path), FALSE, &cells, reader, error) ||
        !adi_sheets_end (reader->sheets, error))
      return FALSE;
    /* No part is read twice, however many sheets name it. */
    g_hash_table_remove (parts, path);
  }
  return TRUE;
}

gboolean
adi_xlsx_read (AdiImport *import, GHashTable *parts, GError **error)
{
  g_autoptr (GPtrArray) sheet_ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) sheet_names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) shared = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (AdiSheets) sheets = adi_sheets_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { sheet_ids, sheet_names, paths, shared, sheets, .text = text };
  gboolean done = read_sheets (&reader, parts, error) && adi_sheets_finish (sheets, import, error);

  adi_row_clear (&reader.row);
  g_free (reader.type);
  return done;
}
