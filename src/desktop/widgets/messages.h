#pragma once

#include <adwaita.h>

/* Shows and speaks plain @text for a moment, in the AdwToastOverlay that holds @widget or that is
 * the content of the window @widget. The overlay owns the toast, which may be given a button. */
AdwToast *adi_toast_show (GtkWidget *widget, const char *text);

/* Says so while progress is not being saved, and is hidden otherwise. */
#define ADI_TYPE_TROUBLE_BANNER (adi_trouble_banner_get_type ())
G_DECLARE_FINAL_TYPE (AdiTroubleBanner, adi_trouble_banner, ADI, TROUBLE_BANNER, AdwBin)
