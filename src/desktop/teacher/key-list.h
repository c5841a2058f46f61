#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Shows the keys of @group's pupils over @parent's window, to reset them or print them. */
void adi_key_list_present (GtkWidget *parent, AdiProgress *progress, gint64 group);
