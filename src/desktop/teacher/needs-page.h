#pragma once

#include <gtk/gtk.h>

/* Who needs what: the group's pupils by task, by spelling rule and by idea, the weakest first. */
#define ADI_TYPE_NEEDS_PAGE (adi_needs_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiNeedsPage, adi_needs_page, ADI, NEEDS_PAGE, GtkBox)
