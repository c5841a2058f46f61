#include "follow.h"

static gboolean
look (gpointer progress)
{
  adi_progress_refresh (progress);
  return G_SOURCE_CONTINUE;
}

static void
stop (gpointer timer, GObject *viewer)
{
  g_source_remove (GPOINTER_TO_UINT (timer));
}

void
adi_progress_follow (AdiProgress *progress, gpointer viewer)
{
  guint timer = g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, 1, look, g_object_ref (progress),
                                            g_object_unref);

  g_object_weak_ref (viewer, stop, GUINT_TO_POINTER (timer));
}
