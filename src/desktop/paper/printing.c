#include "printing.h"

#include "files.h"

#include <cairo-pdf.h>

typedef struct {
  const AdiPrintout *printout;
  AdiBooklet *booklet;
} Job;

AdiBooklet *
adi_printout_compose (const AdiPrintout *printout)
{
  GtkPaperSize *paper = gtk_paper_size_new (printout->paper);
  AdiBooklet *booklet = adi_booklet_new (gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
                                         gtk_paper_size_get_height (paper, GTK_UNIT_POINTS),
                                         printout->compose, printout->data);

  gtk_paper_size_free (paper);
  return booklet;
}

/* The dialog may have changed the paper, so the pages are laid out only now. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_clear_pointer (&job->booklet, adi_booklet_free);
  job->booklet = adi_booklet_new (gtk_print_context_get_width (context),
                                  gtk_print_context_get_height (context), job->printout->compose,
                                  job->printout->data);
  gtk_print_operation_set_n_pages (operation, (int) job->booklet->pages->len);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  adi_booklet_paint (job->booklet, page, gtk_print_context_get_cairo_context (context));
}

gboolean
adi_printout_print (const AdiPrintout *printout, GtkWindow *parent, GError **error)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  GtkPaperSize *paper = gtk_paper_size_new (printout->paper);
  Job job = { .printout = printout };
  GtkPrintOperationResult result;

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  /* On a Windows with no printer, GTK 4.8 reads 16 letters of this name, even if it is not set. */
  gtk_print_settings_set (settings, "win32-devmode-name", "no default printer");
  g_object_set (operation, "print-settings", settings, "default-page-setup", setup, "job-name",
                printout->name, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, NULL);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), &job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), &job);
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error);
  g_signal_handlers_disconnect_by_data (operation, &job);
  g_clear_pointer (&job.booklet, adi_booklet_free);
  return result != GTK_PRINT_OPERATION_RESULT_ERROR;
}

static cairo_status_t
append (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* GTK's own export writes in place, and reports success whatever happens to the file. */
gboolean
adi_printout_save_pdf (const AdiPrintout *printout, const char *path, GError **error)
{
  g_autoptr (AdiBooklet) booklet = adi_printout_compose (printout);
  const cairo_rectangle_t *paper = &booklet->paper;
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, pdf, paper->width, paper->height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) contents = NULL;
  cairo_status_t status;

  for (guint page = 0; page < booklet->pages->len; page++) {
    adi_booklet_paint (booklet, page, cr);
    cairo_show_page (cr);
  }
  cairo_surface_finish (surface);
  status = cairo_status (cr) ?: cairo_surface_status (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  contents = g_byte_array_free_to_bytes (pdf);
  if (status == CAIRO_STATUS_SUCCESS)
    return adi_file_save_whole (path, contents, error);
  g_set_error_literal (error, GTK_PRINT_ERROR, GTK_PRINT_ERROR_GENERAL,
                       cairo_status_to_string (status));
  return FALSE;
}
