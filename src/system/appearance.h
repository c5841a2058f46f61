#pragma once

#include <glib-object.h>

/* Whether the user chose dark colours, on a system where libadwaita does not see it for itself. */
gboolean adi_appearance_is_dark (void);

/* Calls @changed in the main loop whenever that may have changed, for as long as @object lives. */
void adi_appearance_follow (void (*changed) (gpointer object), gpointer object);

/* The least size, in points, for the font that all text is measured by. 0 leaves the system's. */
extern const int adi_appearance_least_font_size;
