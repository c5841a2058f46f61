#pragma once

#include "report.h"

#include <gtk/gtk.h>

#define ADI_CHART_ROUNDS 10

/* A bar for the attempts of each AdiRoundReport in @rounds, with a star under those won. */
void adi_rounds_chart_fill (GtkWidget *chart, const GArray *rounds);
