#include "workbook.h"

#include "config.h"
#include "whole-file.h"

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

typedef enum {
  STEP_SHEET,
  STEP_ROW,
  STEP_TEXT,
  STEP_NUMBER,
  STEP_DAY,
} StepKind;

typedef struct {
  StepKind kind;
  char *text;
  double number;
} Step;

/* The library wants the path first, so the steps wait here until it is known. */
struct _AdiWorkbook {
  GArray *steps;
};

typedef struct {
  lxw_workbook *book;
  lxw_format *heading;
  lxw_format *day;
  lxw_worksheet *sheet;
  lxw_row_t row;
  lxw_col_t column;
  GArray *widths; /* Of glong, for each column so far. */
} Pen;

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->text);
}

AdiWorkbook *
adi_workbook_new (void)
{
  AdiWorkbook *book = g_new (AdiWorkbook, 1);

  book->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (book->steps, clear_step);
  return book;
}

static void
add_step (AdiWorkbook *book, StepKind kind, const char *text, double number)
{
  Step step = { kind, g_strdup (text), number };

  g_array_append_val (book->steps, step);
}

void
adi_workbook_add_sheet (AdiWorkbook *book, const char *name)
{
  add_step (book, STEP_SHEET, name, 0);
}

void
adi_workbook_end_row (AdiWorkbook *book)
{
  add_step (book, STEP_ROW, NULL, 0);
}

void
adi_workbook_add_text (AdiWorkbook *book, const char *text)
{
  add_step (book, STEP_TEXT, text != NULL ? text : "", 0);
}

void
adi_workbook_add_number (AdiWorkbook *book, double number)
{
  add_step (book, STEP_NUMBER, NULL, number);
}

void
adi_workbook_add_day (AdiWorkbook *book, gint64 unix_time)
{
  add_step (book, STEP_DAY, NULL, (double) unix_time);
}

static void
fit_column (Pen *pen, const char *text)
{
  glong wanted = CLAMP (g_utf8_strlen (text != NULL ? text : "", -1), MIN_WIDTH,
                        pen->row == 0 ? MAX_HEADING_WIDTH : MAX_WIDTH);
  glong *width;

  g_array_set_size (pen->widths, MAX (pen->widths->len, pen->column + 1u));
  width = &g_array_index (pen->widths, glong, pen->column);
  if (wanted > *width)
    worksheet_set_column (pen->sheet, pen->column, pen->column, (double) wanted + PADDING, NULL);
  *width = MAX (*width, wanted);
}

static lxw_error
write_cell (Pen *pen, const Step *step)
{
  lxw_format *format = pen->row == 0 ? pen->heading : NULL;
  g_autoptr (GDateTime) time = NULL;
  lxw_datetime day = { 0 };

  if (step->kind == STEP_TEXT)
    return worksheet_write_string (pen->sheet, pen->row, pen->column, step->text, format);
  if (step->kind == STEP_NUMBER)
    return worksheet_write_number (pen->sheet, pen->row, pen->column, step->number, format);
  time = g_date_time_new_from_unix_local ((gint64) step->number);
  if (time == NULL)
    return LXW_NO_ERROR;
  g_date_time_get_ymd (time, &day.year, &day.month, &day.day);
  return worksheet_write_datetime (pen->sheet, pen->row, pen->column, &day, pen->day);
}

static gboolean
take_step (Pen *pen, const Step *step)
{
  gboolean written;

  if (step->kind == STEP_SHEET) {
    pen->sheet = workbook_add_worksheet (pen->book, step->text);
    if (pen->sheet == NULL)
      return FALSE;
    worksheet_freeze_panes (pen->sheet, 1, 1);
    g_array_set_size (pen->widths, 0);
    pen->row = pen->column = 0;
    return TRUE;
  }
  if (step->kind == STEP_ROW) {
    pen->row++;
    pen->column = 0;
    return TRUE;
  }
  fit_column (pen, step->text);
  written = write_cell (pen, step) == LXW_NO_ERROR;
  pen->column++;
  return written;
}

static gboolean
write_file (GArray *steps, const char *path)
{
  /* The system's folder for temporary files may be on the very disk that is full. */
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GArray) widths = g_array_new (FALSE, TRUE, sizeof (glong));
  Pen pen = {
    .book = workbook_new_opt (path, &(lxw_workbook_options){ .tmpdir = folder }),
    .widths = widths,
  };
  gboolean written = TRUE;

  pen.heading = workbook_add_format (pen.book);
  format_set_bold (pen.heading);
  format_set_text_wrap (pen.heading);
  format_set_bottom (pen.heading, LXW_BORDER_THIN);
  pen.day = workbook_add_format (pen.book);
  format_set_num_format (pen.day, "yyyy-mm-dd");
  for (guint i = 0; written && i < steps->len; i++)
    written = take_step (&pen, &g_array_index (steps, Step, i));
  return workbook_close (pen.book) == LXW_NO_ERROR && written;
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

static gboolean
refuse (GError **error, int code)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
adi_workbook_save (AdiWorkbook *book, const char *path, GError **error)
{
  g_autoptr (GArray) steps = book->steps;
  g_autofree char *draft = g_strconcat (path, ".XXXXXX", NULL);
  g_autoptr (GBytes) contents = NULL;
  char *data;
  gsize size;
  int claim;

  g_free (book);
  claim = g_mkstemp (draft);
  if (claim < 0)
    return refuse (error, errno);
  g_close (claim, NULL);
  if (write_file (steps, draft) && g_file_get_contents (draft, &data, &size, NULL))
    contents = g_bytes_new_take (data, size);
  g_unlink (draft);
  /* The folder took the draft, so what it lacked was room. */
  if (contents == NULL || !is_whole (contents))
    return refuse (error, ENOSPC);
  return adi_whole_file_save (path, contents, error);
}

#endif
