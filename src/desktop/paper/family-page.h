#pragma once

#include "progress.h"

#include <adwaita.h>

/* Shows the page about @pupil over @parent, to be printed or saved. */
void adi_family_page_print (GtkWindow *parent, AdiProgress *progress, gint64 pupil);
