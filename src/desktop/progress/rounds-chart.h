#pragma once

#include "report.h"

#include <gtk/gtk.h>

#define ADI_CHART_ROUNDS 10

/* A bar for the attempts of each AdiRoundReport in @rounds, with a star under those won. */
GtkWidget *adi_rounds_chart_new (const GArray *rounds);
