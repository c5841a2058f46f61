#pragma once

#include "progress.h"

#include <gtk/gtk.h>

/* Who needs what: the group's pupils by task, by spelling rule and by idea, the weakest first. */
GtkWidget *adi_needs_page_new (AdiProgress *progress);
