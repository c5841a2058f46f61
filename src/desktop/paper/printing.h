#pragma once

#include "booklet.h"

#include <gtk/gtk.h>

/* Something to put on paper. */
typedef struct {
  const char *name;  /* Of the print job. */
  const char *paper; /* GTK_PAPER_NAME_A4 or GTK_PAPER_NAME_LETTER. */
  AdiComposeFunc compose;
  gconstpointer data;
} AdiPrintout;

AdiBooklet *adi_printout_compose (const AdiPrintout *printout);

/* Asks for a printer, and prints. A person who cancels is no failure. */
gboolean adi_printout_print (const AdiPrintout *printout, GtkWindow *parent, GError **error);

gboolean adi_printout_save_pdf (const AdiPrintout *printout, const char *path, GError **error);
