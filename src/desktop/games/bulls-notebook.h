#pragma once

#include "bulls.h"

#include <gtk/gtk.h>

/* A grid with a column for each digit and a row for each place, under a row for the digits as a
 * whole. A tap crosses a cell out, circles it or clears it. Arrow keys move inside it. */
#define ADI_TYPE_BULLS_NOTEBOOK (adi_bulls_notebook_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsNotebook, adi_bulls_notebook, ADI, BULLS_NOTEBOOK, GtkBox)

void adi_bulls_notebook_update (AdiBullsNotebook *self, const AdiBullsView *view);

/* Styles @widget, which shows @digit in @place or in ADI_ANY_PLACE, as the notebook marks it. */
void adi_bulls_tint (GtkWidget *widget, const AdiBullsView *view, guint digit, int place);
