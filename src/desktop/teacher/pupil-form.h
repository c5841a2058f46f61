#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Lets the teacher rename, move, merge or delete a pupil. */
void adi_pupil_form_present (GtkWidget *parent, AdiProgress *progress, gint64 pupil);
