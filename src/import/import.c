#include "import.h"

#include "letters.h"
#include "pattern.h"
#include "readers.h"
#include "xml-walk.h"

#include <string.h>

#define CHUNK_BYTES 65536
/* With no more rows than this, the text of a file with pictures may be just their heading. */
#define MAX_CAPTION_ROWS 2
#define ZIP_START "PK\x03\x04"

const AdiEncoding adi_encodings[ADI_N_ENCODINGS] = {
  { "Windows-1252", "WINDOWS-1252" },
  { "UTF-16", "UTF-16" },
  { "Mac Roman", "MACINTOSH" },
};

static gboolean
starts_with (GBytes *contents, const char *prefix)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

static gboolean
is_markup (GBytes *contents)
{
  static const char *const openings[] = { "<?xml", "<!doctype", "<!--", "<kvtml", "<html" };
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gsize start = starts_with (contents, "\xEF\xBB\xBF") ? 3 : 0;

  while (start < size && g_ascii_isspace (data[start]))
    start++;
  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    if (size - start >= strlen (openings[i]) &&
        g_ascii_strncasecmp (data + start, openings[i], strlen (openings[i])) == 0)
      return TRUE;
  return FALSE;
}

static const char *
get_charset (const char *encoding)
{
  g_autofree char *valid = g_utf8_make_valid (encoding, -1);
  g_autofree char *wanted = adi_letters_fold (valid);

  for (gsize i = 0; i < ADI_N_ENCODINGS; i++) {
    g_autofree char *label = adi_letters_fold (adi_encodings[i].label);

    if (g_str_equal (label, wanted))
      return adi_encodings[i].charset;
  }
  return encoding;
}

static GBytes *
convert (GBytes *contents, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size;
  char *text = g_convert (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), "UTF-8",
                          get_charset (encoding), NULL, &size, &cause);

  if (text != NULL)
    return g_bytes_new_take (text, size);
  adi_import_fail (error, cause->code == G_CONVERT_ERROR_NO_CONVERSION
                              ? ADI_IMPORT_ERROR_UNKNOWN_ENCODING
                              : ADI_IMPORT_ERROR_WRONG_ENCODING);
  return NULL;
}

static gboolean
is_json (const char *text)
{
  static AdiPattern opening = { .source =
                                    "^\\x{FEFF}?\\s*(?:(?:export |const |let |var )[\\w "
                                    "]*=\\s*)?(?:\\[\\s*)*(?:\\{\\s*(?:\"|\\w+:)|\\[\\s*[\"'])" };

  return adi_pattern_find (&opening, text, NULL) != NULL;
}

static gboolean
read_text (AdiSource *source, GBytes *contents, const AdiChoices *choices, GError **error)
{
  const char *encoding = choices->encoding;
  g_autoptr (GBytes) bytes =
      encoding != NULL ? convert (contents, encoding, error) : g_bytes_ref (contents);
  g_autofree char *text = NULL;
  const char *data;
  gsize size;

  if (bytes == NULL)
    return FALSE;
  data = g_bytes_get_data (bytes, &size);
  if (size == 0)
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  if (memchr (data, '\0', size) != NULL)
    return adi_import_fail (error, ADI_IMPORT_ERROR_BINARY);
  if (is_markup (bytes))
    return adi_kvtml_read (source, bytes, encoding != NULL, error);
  if (!g_utf8_validate_len (data, size, NULL))
    return adi_import_fail (error, ADI_IMPORT_ERROR_ENCODING);
  text = g_strndup (data, size);
  if (is_json (text))
    return adi_import_fail (error, ADI_IMPORT_ERROR_JSON);
  return adi_plain_read (source, text, choices, error);
}

/* Office keeps a file with a password in its old container, under this name in UTF-16. */
static gboolean
has_password (GBytes *contents)
{
  static const char name[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize i = 0; i + sizeof name <= size; i++)
    if (memcmp (data + i, name, sizeof name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_any (AdiSource *source, GBytes *contents, const AdiChoices *choices, GError **error)
{
  static const struct {
    const char *start;
    AdiImportError code;
  } unread[] = {
    { "%PDF-", ADI_IMPORT_ERROR_PDF },
    { "{\\rtf", ADI_IMPORT_ERROR_OTHER_DOCUMENT },
    { "\x89PNG", ADI_IMPORT_ERROR_PICTURE },
    { "\xFF\xD8\xFF", ADI_IMPORT_ERROR_PICTURE },
  };

  if (g_bytes_get_size (contents) == 0)
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  for (gsize i = 0; i < G_N_ELEMENTS (unread); i++)
    if (starts_with (contents, unread[i].start))
      return adi_import_fail (error, unread[i].code);
  if (starts_with (contents, ZIP_START) || starts_with (contents, "PK\x05\x06"))
    return adi_package_read (source, contents, choices, error);
  if (starts_with (contents, "\xD0\xCF\x11\xE0"))
    return adi_import_fail (error, has_password (contents) ? ADI_IMPORT_ERROR_PASSWORD
                                                           : ADI_IMPORT_ERROR_OLD_OFFICE);
  if (g_bytes_get_size (contents) > ADI_MAX_IMPORT_BYTES)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_LARGE);
  return read_text (source, contents, choices, error);
}

static void
strip_tags (AdiGrid *grid)
{
  for (guint i = 0; i < adi_grid_get_size (grid) && !grid->is_exact; i++) {
    const AdiGridRow *row = adi_grid_get_row (grid, i);

    for (guint j = row->first_cell; j < row->first_cell + row->width; j++) {
      if (strchr (grid->cells->pdata[j], '[') != NULL)
        grid->cells->pdata[j] =
            adi_cell_drop_sounds (g_string_chunk_insert (grid->strings, grid->cells->pdata[j]));
      if (adi_cell_is_html (grid->cells->pdata[j])) {
        g_autofree char *html = adi_html_get_text (grid->cells->pdata[j]);
        g_autofree char *text = g_utf8_make_valid (html, -1);

        adi_grid_doubt (grid, ADI_DOUBT_HTML, row->number, grid->cells->pdata[j]);
        grid->cells->pdata[j] = g_string_chunk_insert (grid->strings, g_strchomp (text));
      }
    }
  }
}

/* A cover or notes may come before the list: the first sheet with a header is best, and else the
 * first with a fair share of short rows. */
static guint
rank_sheet (AdiGrid *grid, gboolean is_roster)
{
  AdiGrid trial = *grid;
  AdiLayout layout = { 0 };
  guint short_rows = 0;

  /* A sheet that is not chosen leaves no doubts. */
  memset (trial.doubts, 0, sizeof trial.doubts);
  adi_header_find (&trial, is_roster, &layout);
  for (int i = 0; i < ADI_N_DOUBTS; i++)
    g_free (trial.doubts[i].text);
  for (guint i = layout.header + 1; i < adi_grid_get_size (grid) && short_rows < 4; i++) {
    const char *text = adi_grid_get_first_text (grid, i);

    short_rows += adi_cell_get_kind (text) == ADI_CELL_TEXT &&
                  (layout.is_header_certain || adi_cell_count_words (text) <= 4);
  }
  return layout.is_header_certain && short_rows > 0 ? 3 : short_rows / 2;
}

static guint
choose_sheet (const GPtrArray *sheets, gboolean is_roster)
{
  guint best = 0;
  guint best_rank = 0;

  for (guint i = 0; i < sheets->len && sheets->len > 1; i++) {
    guint rank = rank_sheet (sheets->pdata[i], is_roster);

    if (rank > best_rank) {
      best = i;
      best_rank = rank;
    }
  }
  return best + 1;
}

gboolean
adi_import_judge (AdiImport *import, const AdiChoices *choices, GError **error)
{
  GPtrArray *sheets = import->source.sheets;

  if (sheets->len > 0 && adi_grid_get_size (sheets->pdata[sheets->len - 1]) == 0)
    g_ptr_array_remove_index (sheets, sheets->len - 1);
  if (sheets->len == 0 || choices->sheet > sheets->len)
    return adi_import_fail (error, sheets->len == 0 ? ADI_IMPORT_ERROR_EMPTY
                                                    : ADI_IMPORT_ERROR_NO_SUCH_SHEET);
  import->is_roster = choices->is_roster;
  import->sheet = choices->sheet > 0 ? choices->sheet : choose_sheet (sheets, choices->is_roster);
  import->grid = sheets->pdata[import->sheet - 1];
  if (sheets->len > 1 && choices->sheet == 0)
    adi_grid_doubt (import->grid, ADI_DOUBT_OTHER_SHEETS, 0, import->grid->name);
  if (import->grid->name != NULL &&
      !adi_plain_split_sheet (&import->source, import->sheet - 1, choices, error))
    return FALSE;
  if (adi_grid_get_size (import->grid) == 0)
    return adi_import_fail (error, ADI_IMPORT_ERROR_EMPTY);
  if (import->source.has_pictures && adi_grid_get_size (import->grid) <= MAX_CAPTION_ROWS)
    adi_grid_doubt (import->grid, ADI_DOUBT_PICTURES, adi_grid_get_row (import->grid, 0)->number,
                    adi_grid_get_first_text (import->grid, 0));
  strip_tags (import->grid);
  adi_layout_find (&import->layout, import->grid, choices);
  return adi_import_collect (import, error);
}

AdiImport *
adi_import_read (GBytes *contents, const AdiChoices *choices, const AdiWordList *known,
                 GError **error)
{
  static const AdiChoices none = { 0 };
  g_autoptr (AdiImport) import = adi_import_new ();
  g_autoptr (GError) cause = NULL;

  if (choices == NULL)
    choices = &none;
  for (guint i = 0; known != NULL && i < adi_word_list_get_size (known); i++)
    adi_word_list_add (import->words, adi_word_list_get (known, i), NULL);
  if (read_any (&import->source, contents, choices, &cause) &&
      adi_import_judge (import, choices, &cause))
    return g_steal_pointer (&import);
  if (import->source.has_pictures &&
      g_error_matches (cause, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_EMPTY))
    adi_import_fail (error, ADI_IMPORT_ERROR_ONLY_PICTURES);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* Stops just past the limit, since a pipe or a device has no size to check first. */
GBytes *
adi_import_load_file (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  gsize stated_size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  gssize count = stream != NULL ? 1 : -1;
  gboolean is_package = FALSE;

  while (count > 0 && (is_package || contents->len <= ADI_MAX_IMPORT_BYTES)) {
    guint8 chunk[CHUNK_BYTES];

    count = g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, NULL, error);
    if (count < 0)
      return NULL;
    g_byte_array_append (contents, chunk, count);
    is_package = contents->len >= strlen (ZIP_START) &&
                 memcmp (contents->data, ZIP_START, strlen (ZIP_START)) == 0;
    if (is_package && MAX (stated_size, contents->len) > ADI_MAX_PACKAGE_BYTES) {
      adi_import_fail (error, ADI_IMPORT_ERROR_PACKAGE_TOO_LARGE);
      return NULL;
    }
  }
  return stream != NULL ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

void
adi_import_name_after (AdiImport *import, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  adi_source_suggest_title (&import->source, g_strdelimit (name, "_", ' '));
}

AdiImport *
adi_import_read_file (GFile *file, const AdiChoices *choices, GError **error)
{
  g_autoptr (GBytes) contents = adi_import_load_file (file, error);
  AdiImport *import = contents != NULL ? adi_import_read (contents, choices, NULL, error) : NULL;

  if (import != NULL)
    adi_import_name_after (import, file);
  return import;
}

gboolean
adi_import_error_is_encoding (const GError *error)
{
  return g_error_matches (error, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_BINARY) ||
         g_error_matches (error, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_ENCODING) ||
         g_error_matches (error, ADI_IMPORT_ERROR, ADI_IMPORT_ERROR_WRONG_ENCODING);
}
