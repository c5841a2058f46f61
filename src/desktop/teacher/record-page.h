#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* One pupil: what they wrote, what they have mastered, and how it changed by week. It activates
 * "teacher.back" when the pupil is gone. */
GtkWidget *adi_record_page_new (AdiProgress *progress, gint64 pupil);
