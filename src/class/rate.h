#pragma once

#include <glib.h>

/* Allows a burst of events, and then a steady number each second. Start one zeroed. */
typedef struct {
  gint64 paid_until;
} AdiRate;

/* Counts an event at @now, in monotonic microseconds. One that is refused does not count. */
gboolean adi_rate_allow (AdiRate *rate, guint burst, guint per_second, gint64 now);
