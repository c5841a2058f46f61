#include "spreadsheet.h"

#include "config.h"
#include "files.h"
#include "word-language.h"

#include <string.h>

/* Text that already has apostrophes before the sign gets one more, so that none is lost on the
 * way back. */
static gboolean
needs_apostrophe (const char *text)
{
  return strspn (text + strspn (text, "'"), "=+-@\t\r") > 0;
}

static void
append_text (GString *csv, const char *text, gboolean quoted)
{
  if (quoted)
    g_string_append_c (csv, '"');
  if (needs_apostrophe (text))
    g_string_append_c (csv, '\'');
  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *p);
  }
  if (quoted)
    g_string_append_c (csv, '"');
}

void
adi_csv_append_cell (GString *csv, const char *text)
{
  /* A spreadsheet may split at semicolons and tabs as well, and may trim unquoted spaces. */
  append_text (csv, text, strpbrk (text, ",;\"\t\r\n") != NULL || *text == ' ');
}

void
adi_clipboard_append_cell (GString *lines, const char *text)
{
  append_text (lines, text, strpbrk (text, "\"\t\r\n") != NULL);
}

void
adi_csv_append_row (GString *csv, const char *const *cells)
{
  for (guint i = 0; cells[i] != NULL; i++) {
    if (i > 0)
      g_string_append_c (csv, ',');
    adi_csv_append_cell (csv, cells[i]);
  }
  g_string_append_c (csv, '\n');
}

GBytes *
adi_list_export_csv (const AdiWordList *words, const char *language)
{
  const AdiWordLanguage *names = adi_word_language_get (language);
  gboolean with_pictures = FALSE;
  GString *csv = g_string_new (ADI_CSV_BYTE_ORDER_MARK);

  for (guint i = 0; i < adi_word_list_get_size (words); i++)
    with_pictures |= *adi_word_list_get (words, i)->picture != '\0';
  adi_csv_append_row (csv, (const char *[]){ names->column_names[0], names->column_names[1],
                                             names->column_names[2], with_pictures ? "emoji" : NULL,
                                             NULL });
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);

    /* Unquoted, the start of `1. Uno` would be read back as a bullet. */
    append_text (csv, entry->word, TRUE);
    g_string_append_c (csv, ',');
    adi_csv_append_row (csv, (const char *[]){ entry->clue, names->level_names[entry->level],
                                               with_pictures ? entry->picture : NULL, NULL });
  }
  return g_string_free_to_bytes (csv);
}

#if HAVE_WORKBOOKS

#include <archive.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <xlsxwriter.h>

/* In characters. A longer heading wraps. */
#define MIN_WIDTH 10
#define MAX_HEADING_WIDTH 18
#define MAX_WIDTH 50
#define PADDING 2

struct _AdiWorkbook {
  char *path;
  char *draft;
  int failure;        /* An errno. Once the folder has taken the draft, what it lacks is room. */
  lxw_workbook *file; /* NULL if there is no draft. */
  lxw_format *heading;
  lxw_format *day;
  lxw_worksheet *sheet;
  lxw_row_t row;
  lxw_col_t column;
  GArray *widths; /* Of glong, for each column so far. */
};

AdiWorkbook *
adi_workbook_new (const char *path)
{
  /* The system's folder for temporary files may be on the very disk that is full. */
  g_autofree char *folder = g_path_get_dirname (path);
  AdiWorkbook *book = g_new0 (AdiWorkbook, 1);
  int claim;

  book->path = g_strdup (path);
  book->draft = g_strconcat (path, ".XXXXXX", NULL);
  book->widths = g_array_new (FALSE, TRUE, sizeof (glong));
  if ((claim = g_mkstemp (book->draft)) < 0) {
    book->failure = errno;
    return book;
  }
  g_close (claim, NULL);
  book->file = workbook_new_opt (book->draft, &(lxw_workbook_options){ .tmpdir = folder });
  book->heading = workbook_add_format (book->file);
  format_set_bold (book->heading);
  format_set_text_wrap (book->heading);
  format_set_bottom (book->heading, LXW_BORDER_THIN);
  book->day = workbook_add_format (book->file);
  format_set_num_format (book->day, "yyyy-mm-dd");
  return book;
}

void
adi_workbook_add_sheet (AdiWorkbook *book, const char *name)
{
  if (book->failure == 0 && (book->sheet = workbook_add_worksheet (book->file, name)) == NULL)
    book->failure = ENOSPC;
  if (book->failure == 0)
    worksheet_freeze_panes (book->sheet, 1, 1);
  g_array_set_size (book->widths, 0);
  book->row = book->column = 0;
}

void
adi_workbook_end_row (AdiWorkbook *book)
{
  book->row++;
  book->column = 0;
}

/* Fits the column to the @text of the cell that was just @written, and moves on. */
static void
end_cell (AdiWorkbook *book, const char *text, lxw_error written)
{
  glong wanted =
      CLAMP (g_utf8_strlen (text, -1), MIN_WIDTH, book->row == 0 ? MAX_HEADING_WIDTH : MAX_WIDTH);
  glong *width;

  g_array_set_size (book->widths, MAX (book->widths->len, book->column + 1u));
  width = &g_array_index (book->widths, glong, book->column);
  if (wanted > *width)
    worksheet_set_column (book->sheet, book->column, book->column, (double) wanted + PADDING, NULL);
  *width = MAX (*width, wanted);
  book->column++;
  if (written != LXW_NO_ERROR)
    book->failure = ENOSPC;
}

void
adi_workbook_add_text (AdiWorkbook *book, const char *text)
{
  lxw_format *format = book->row == 0 ? book->heading : NULL;

  if (book->failure == 0)
    end_cell (book, text ?: "",
              worksheet_write_string (book->sheet, book->row, book->column, text ?: "", format));
}

void
adi_workbook_add_number (AdiWorkbook *book, double number)
{
  lxw_format *format = book->row == 0 ? book->heading : NULL;

  if (book->failure == 0)
    end_cell (book, "",
              worksheet_write_number (book->sheet, book->row, book->column, number, format));
}

void
adi_workbook_add_day (AdiWorkbook *book, gint64 unix_time)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_time);
  lxw_datetime day = { 0 };

  if (time == NULL || book->failure != 0) {
    adi_workbook_add_text (book, NULL);
    return;
  }
  g_date_time_get_ymd (time, &day.year, &day.month, &day.day);
  end_cell (book, "",
            worksheet_write_datetime (book->sheet, book->row, book->column, &day, book->day));
}

static gboolean
read_whole_xml (struct archive *zip)
{
  static const GMarkupParser ignorer = { 0 };
  g_autoptr (GMarkupParseContext) parser = g_markup_parse_context_new (&ignorer, 0, NULL, NULL);
  g_autoptr (GString) xml = g_string_new (NULL);
  char block[BUFSIZ];
  la_ssize_t size;

  while ((size = archive_read_data (zip, block, sizeof block)) > 0)
    g_string_append_len (xml, block, size);
  return size == 0 && g_markup_parse_context_parse (parser, xml->str, (gssize) xml->len, NULL) &&
         g_markup_parse_context_end_parse (parser, NULL);
}

/* The library writes each part to a temporary file unchecked, and zips it even if cut short. */
static gboolean
is_whole (GBytes *contents)
{
  struct archive *zip = archive_read_new ();
  struct archive_entry *part;
  int status;

  archive_read_support_format_zip_seekable (zip);
  status = archive_read_open_memory (zip, g_bytes_get_data (contents, NULL),
                                     g_bytes_get_size (contents));
  while (status == ARCHIVE_OK && (status = archive_read_next_header (zip, &part)) == ARCHIVE_OK)
    status = read_whole_xml (zip) ? ARCHIVE_OK : ARCHIVE_FATAL;
  archive_read_free (zip);
  return status == ARCHIVE_EOF;
}

gboolean
adi_workbook_save (AdiWorkbook *finished, GError **error)
{
  g_autofree AdiWorkbook *book = finished;
  g_autofree char *path = book->path;
  g_autofree char *draft = book->draft;
  g_autoptr (GBytes) contents = NULL;
  char *data;
  gsize size;

  g_array_unref (book->widths);
  if (book->file == NULL)
    return adi_file_refuse (error, book->failure);
  if (workbook_close (book->file) == LXW_NO_ERROR && book->failure == 0 &&
      g_file_get_contents (draft, &data, &size, NULL))
    contents = g_bytes_new_take (data, size);
  g_unlink (draft);
  if (contents == NULL || !is_whole (contents))
    return adi_file_refuse (error, ENOSPC);
  return adi_file_save_whole (path, contents, error);
}

#endif
