#pragma once

#include "printing.h"

#include <adwaita.h>

/* Shows what will be printed, page by page, with the choice of paper and the buttons that print it
 * or save it. Its "choices" widget goes above those. It belongs in an AdwToastOverlay. */
#define ADI_TYPE_PRINT_DESK (adi_print_desk_get_type ())
G_DECLARE_FINAL_TYPE (AdiPrintDesk, adi_print_desk, ADI, PRINT_DESK, AdwBin)

/* @data must last until the next call. @name is the print job's, and the suggested file's. */
void adi_print_desk_show (AdiPrintDesk *self, const char *name, AdiComposeFunc compose,
                          gconstpointer data);

/* The same in a modal window of its own, which takes @data. */
void adi_print_desk_present (GtkWidget *parent, const char *title, const char *name,
                             AdiComposeFunc compose, gpointer data, GDestroyNotify free_data);
