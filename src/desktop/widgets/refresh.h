#pragma once

#include "progress.h"

#include <gtk/gtk.h>

typedef void (*AdiRefreshFunc) (GtkWidget *widget);

/* Calls @refresh soon after the store's players change and, with @rounds_too, a moment after its
 * rounds do. A burst of changes, as from a roster or a class, gives one call. */
void adi_refresh_with_progress (GtkWidget *widget, AdiProgress *progress, AdiRefreshFunc refresh,
                                gboolean rounds_too);
