#pragma once

#include "class.h"

#include <adwaita.h>

/* The choices of one activity. It activates "teacher.back" once the class has moved on to it. */
GtkWidget *adi_plan_page_new (AdiClass *class, AdiActivity activity);

/* Renames or removes a pupil, and then activates "teacher.back". */
GtkWidget *adi_pupil_page_new (AdiClass *class, AdiPupil *pupil);
