#pragma once

#include "services.h"

/* Where a teacher chooses a worksheet, and prints it or saves it. */
#define ADI_TYPE_PAPER_WINDOW (adi_paper_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiPaperWindow, adi_paper_window, ADI, PAPER_WINDOW, AdwApplicationWindow)

GtkWindow *adi_paper_window_new (AdiServices *services);
