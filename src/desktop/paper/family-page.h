#pragma once

#include "progress.h"

#include <adwaita.h>

#define ADI_TYPE_FAMILY_PAGE (adi_family_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiFamilyPage, adi_family_page, ADI, FAMILY_PAGE, AdwWindow)

/* Shows the page about @pupil over @parent, to be printed or saved. */
void adi_family_page_print (GtkWindow *parent, AdiProgress *progress, gint64 pupil);
