#pragma once

#include "report.h"

#include <gtk/gtk.h>

#define ADI_CHART_ROUNDS 10

/* Fills the box @chart with a pile of stars for each AdiRoundReport in @rounds. */
void adi_rounds_chart_fill (GtkWidget *chart, const GArray *rounds);
