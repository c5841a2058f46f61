#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The group by game, with those who need help first. A click on a row opens that pupil's page. */
GtkWidget *adi_pupil_table_new (AdiProgress *progress);
