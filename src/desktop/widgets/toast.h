#pragma once

#include <adwaita.h>

/* Shows and speaks plain @text for a moment, in the AdwToastOverlay that holds @widget or that is
 * the content of the window @widget. The overlay owns the toast, which may be given a button. */
AdwToast *adi_toast_show (GtkWidget *widget, const char *text);
