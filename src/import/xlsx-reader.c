#include "readers.h"

#include "pattern.h"
#include "xml-walk.h"

#include <string.h>

#define MAX_CODE_BYTES 255
#define LAST_SERIAL_DAY 2958465
#define DAYS_FROM_1900_TO_1904 1462
#define DAYS_FROM_1900_TO_1970 25569
#define SECONDS_IN_A_DAY 86400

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

/* Of the formats that a workbook names only by their id. */
static const char *const built_in_codes[] = {
  [1] = "0",         [2] = "0.00",     [3] = "0",
  [4] = "0.00",      [9] = "0%",       [10] = "0.00%",
  [12] = "# ?/?",    [13] = "# ?/??",  [14] = "dd/mm/yyyy",
  [15] = "d-mmm-yy", [16] = "d-mmm",   [17] = "mmm-yy",
  [18] = "h:mm",     [19] = "h:mm:ss", [20] = "h:mm",
  [21] = "h:mm:ss",  [45] = "mm:ss",   [22] = "dd/mm/yyyy h:mm",
  [46] = "h:mm:ss",  [47] = "mm:ss",
};

/* Appends the literal that @p starts with, and returns what follows it. */
static const char *
append_literal (GString *text, const char *p)
{
  const char *end;

  if (*p == '"' || *p == '[') {
    end = p + 1 + strcspn (p + 1, *p == '"' ? "\"" : "]");
    /* Brackets hold a colour or a locale, and the sign of a currency after a dollar. */
    if (*p == '"')
      g_string_append_len (text, p + 1, end - p - 1);
    else if (p[1] == '$')
      g_string_append_len (text, p + 2, strcspn (p + 2, "-]"));
    return end + (*end != '\0');
  }
  if (strchr ("_*", *p) != NULL && p[1] != '\0')
    return g_utf8_next_char (p + 1);
  p += *p == '\\' && p[1] != '\0';
  end = g_utf8_next_char (p);
  g_string_append_len (text, p, end - p);
  return end;
}

static void
append_date_field (GString *text, GDateTime *date, char letter, gsize count, gboolean is_minutes)
{
  static const char *const months[] = { "enero",      "febrero", "marzo",     "abril",
                                        "mayo",       "junio",   "julio",     "agosto",
                                        "septiembre", "octubre", "noviembre", "diciembre" };
  static const char *const days[] = { "lunes",   "martes", "miércoles", "jueves",
                                      "viernes", "sábado", "domingo" };
  int value = g_date_time_get_second (date);

  if ((letter == 'm' || letter == 'd') && count >= 3) {
    const char *name = letter == 'm' ? months[g_date_time_get_month (date) - 1]
                                     : days[g_date_time_get_day_of_week (date) - 1];

    g_string_append_len (text, name, count == 3 ? g_utf8_offset_to_pointer (name, 3) - name : -1);
    return;
  }
  if (letter == 'y')
    value = g_date_time_get_year (date) % (count <= 2 ? 100 : 10000);
  else if (letter == 'm')
    value = is_minutes ? g_date_time_get_minute (date) : g_date_time_get_month (date);
  else if (letter != 's')
    value = letter == 'd' ? g_date_time_get_day_of_month (date) : g_date_time_get_hour (date);
  g_string_append_printf (text, "%0*d", (int) MIN (count, 2), value);
}

static void
append_date (GString *text, double serial, const char *code)
{
  gint64 seconds = (gint64) (serial * SECONDS_IN_A_DAY + 0.5);
  g_autoptr (GDateTime) date =
      g_date_time_new_from_unix_utc (seconds - (gint64) DAYS_FROM_1900_TO_1970 * SECONDS_IN_A_DAY);
  char before = '\0';

  for (const char *p = code; *p != '\0' && *p != ';';) {
    char letter = g_ascii_tolower (*p);
    gsize count = strspn (p, (const char[]){ *p, '\0' });

    if (g_ascii_strncasecmp (p, "AM/PM", strlen ("AM/PM")) == 0) {
      p += strlen ("AM/PM");
    } else if (strchr ("ymdhs", letter) == NULL) {
      p = append_literal (text, p);
    } else {
      /* An m is minutes after hours or before seconds, and otherwise the month. */
      append_date_field (text, date, letter, count,
                         before == 'h' || g_str_has_prefix (p + count, ":s"));
      before = letter;
      p += count;
    }
  }
}

static void
append_general (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* A spreadsheet shows 15 digits, and stores 3.14 as 3.1400000000000001. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

static void
append_fraction (GString *text, double value)
{
  for (int denominator = 2; denominator < 100; denominator++) {
    int numerator = (int) (value * denominator + 0.5);

    if (ABS (value * denominator - numerator) < 1e-6 && numerator % denominator != 0) {
      if (numerator > denominator)
        g_string_append_printf (text, "%d ", numerator / denominator);
      g_string_append_printf (text, "%d/%d", numerator % denominator, denominator);
      return;
    }
  }
  append_general (text, value);
}

static void
append_number (GString *text, double value, const char *code)
{
  gboolean is_written = FALSE;

  for (const char *p = code; *p != '\0' && *p != ';';) {
    gsize length = strspn (p, "0#?,.");
    const char *point = memchr (p, '.', length);
    char format[8];
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (length == 0) {
      p = append_literal (text, p);
      continue;
    }
    g_snprintf (format, sizeof format, "%%.%df",
                point != NULL ? (int) MIN (strspn (point + 1, "0#"), 15) : 0);
    if (!is_written)
      g_string_append (text, g_ascii_formatd (digits, sizeof digits, format, value));
    is_written = TRUE;
    p += length;
  }
}

/* What a cell of an .xlsx shows for @value under the format @code, which is NULL for the general
 * one. Dates, times, percentages and decimals are followed; months and days are named in Spanish.
 */
static char *
format_number (double value, const char *code, gboolean counts_from_1904)
{
  static AdiPattern literals = { .source = "\"[^\"]*\"|\\[[^]]*\\]|[\\\\_*].|;.*|(?i:general)" };
  GString *text = g_string_new (NULL);
  g_autofree char *fields = code != NULL && strlen (code) <= MAX_CODE_BYTES
                                ? adi_pattern_replace (&literals, code, "")
                                : g_strdup ("");
  double serial = value + (counts_from_1904 ? DAYS_FROM_1900_TO_1904 : 0);
  gboolean is_in_range = value >= 0 && serial < LAST_SERIAL_DAY;

  if (code == NULL)
    code = "";
  if (strpbrk (fields, "ymdhsYMDHS") != NULL && is_in_range)
    append_date (text, serial, code);
  else if (strstr (fields, "?/") != NULL && is_in_range)
    append_fraction (text, value);
  else if (strpbrk (fields, "0#") != NULL && strpbrk (fields, "eE/") == NULL)
    append_number (text, strchr (fields, '%') != NULL ? 100 * value : value, code);
  else
    append_general (text, value);
  return g_string_free (text, FALSE);
}

static gboolean
is_set (AdiXmlWalk *walk, const char *attribute)
{
  return adi_xml_has_attribute (walk, attribute, "1") ||
         adi_xml_has_attribute (walk, attribute, "true");
}

/* The name in the package of what the workbook calls @target. */
static char *
find_part (const char *target)
{
  g_autofree char *path = g_canonicalize_filename (target, "/xl");

  /* Windows answers with its own separator. */
  g_strdelimit (path, G_DIR_SEPARATOR_S, '/');
  return g_ascii_strdown (path + strspn (path, "/"), -1);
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
    g_hash_table_insert (reader->paths, g_steal_pointer (&id), find_part (target));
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
  if (code == NULL && id < G_N_ELEMENTS (built_in_codes))
    code = built_in_codes[id];
  if (g_str_equal (parent, "cellXfs"))
    g_ptr_array_add (reader->formats, (char *) code);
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
  g_string_truncate (reader->text, 0);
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
    value = plain = format_number (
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
  GBytes *shared = g_hash_table_lookup (parts, "xl/sharedstrings.xml");
  GBytes *styles = g_hash_table_lookup (parts, "xl/styles.xml");

  if (!adi_xml_walk (g_hash_table_lookup (parts, "xl/workbook.xml"), FALSE, on_workbook_start, NULL,
                     reader, error) ||
      !adi_xml_walk (g_hash_table_lookup (parts, "xl/_rels/workbook.xml.rels"), FALSE,
                     on_workbook_start, NULL, reader, error) ||
      (styles != NULL && !adi_xml_walk (styles, FALSE, on_style_start, NULL, reader, error)) ||
      (shared != NULL && !adi_xml_walk (shared, FALSE, on_start, on_end, reader, error)))
    return FALSE;

  for (guint i = 0; i < reader->sheet_ids->len && source->sheets->len < ADI_MAX_SHEETS; i++) {
    const char *path = g_hash_table_lookup (reader->paths, reader->sheet_ids->pdata[i]);

    reader->grid = adi_source_add_sheet (source, reader->sheet_names->pdata[i]);
    reader->row.number = 0;
    memset (reader->hidden_columns, 0, sizeof reader->hidden_columns);
    if (path == NULL)
      return adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED);
    if (!adi_xml_walk (g_hash_table_lookup (parts, path), FALSE, on_start, on_end, reader, error))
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
