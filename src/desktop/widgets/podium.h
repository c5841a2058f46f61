#pragma once

#include <gtk/gtk.h>

/* The first three places, for the back row to read. */
#define ADI_TYPE_PODIUM (adi_podium_get_type ())
G_DECLARE_FINAL_TYPE (AdiPodium, adi_podium, ADI, PODIUM, GtkBox)

/* @place is 1, 2 or 3. With NULL @names, its step is not shown. */
void adi_podium_set_step (AdiPodium *self, guint place, const char *names, const char *detail);
