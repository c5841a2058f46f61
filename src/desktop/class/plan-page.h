#pragma once

#include "class.h"

#include <adwaita.h>

/* The choices of one activity. The signal "started" comes once
 * the class has moved on to it. */
#define ADI_TYPE_PLAN_PAGE (adi_plan_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiPlanPage, adi_plan_page, ADI, PLAN_PAGE, AdwBin)

GtkWidget *adi_plan_page_new (AdiClass *class, AdiActivity activity);
