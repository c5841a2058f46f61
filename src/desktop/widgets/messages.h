#pragma once

#include "progress.h"

#include <adwaita.h>

/* Shows and speaks plain @text for a moment, in the AdwToastOverlay that holds @widget or that is
 * the content of the window @widget. The overlay owns the toast, which may be given a button. */
AdwToast *adi_toast_show (GtkWidget *widget, const char *text);

/* @banner says so while @progress is not being saved, and is hidden otherwise. */
void adi_trouble_banner_follow (AdwBin *banner, AdiProgress *progress);
