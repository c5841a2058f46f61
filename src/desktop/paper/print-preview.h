#pragma once

#include "printing.h"

#include <adwaita.h>

/* Shows what will be printed, page by page, with the choice of paper and the buttons that print it
 * or save it. Its "choices" widget goes above those. It belongs in an AdwToastOverlay. */
#define ADI_TYPE_PRINT_PREVIEW (adi_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (AdiPrintPreview, adi_print_preview, ADI, PRINT_PREVIEW, AdwBin)

/* @data must last until the next call. @name is the print job's, and the suggested file's. */
void adi_print_preview_show (AdiPrintPreview *self, const char *name, AdiComposeFunc compose,
                             gconstpointer data);

/* The same in a modal window of its own, which takes @data. */
void adi_print_preview_present (GtkWidget *parent, const char *title, const char *name,
                                AdiComposeFunc compose, gpointer data, GDestroyNotify free_data);
