#pragma once

#include "class.h"

#include <adwaita.h>

/* The choices of one activity. It activates "class.home" once the class has moved on to it. */
GtkWidget *adi_plan_page_new (AdiClass *class, AdiActivity activity);

/* Renames or removes a pupil, and then activates "class.home". */
GtkWidget *adi_pupil_page_new (AdiClass *class, AdiPupil *pupil);
