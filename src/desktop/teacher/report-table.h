#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* The class by game, with those who need help first. A click on a row edits that player. */
GtkWidget *adi_report_table_new (AdiProgress *progress);
