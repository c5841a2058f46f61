#pragma once

#include "class.h"

#include <adwaita.h>

/* Renames or removes a pupil, and then activates "class.home". */
#define ADI_TYPE_PUPIL_PAGE (adi_pupil_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilPage, adi_pupil_page, ADI, PUPIL_PAGE, AdwBin)

GtkWidget *adi_pupil_page_new (AdiClass *class, AdiPupil *pupil);
