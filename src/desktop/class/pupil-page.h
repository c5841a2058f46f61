#pragma once

#include "class.h"

#include <adwaita.h>

/* Renames or removes a pupil, and then activates "class.home". */
GtkWidget *adi_pupil_page_new (AdiClass *class, AdiPupil *pupil);
