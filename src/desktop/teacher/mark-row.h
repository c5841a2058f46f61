#pragma once

#include "gradebook.h"

#include <gtk/gtk.h>

/* Appends to @rows one that names the pupil of @mark, and opens their page. */
void adi_mark_row_add_pupil (GtkBox *rows, const AdiTopic *topic, const AdiScore *mark);

/* Appends one that names @topic, with its only mark. */
void adi_mark_row_add_topic (GtkBox *rows, const AdiTopic *topic);
