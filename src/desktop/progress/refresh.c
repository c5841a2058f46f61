#include "refresh.h"

#include "services.h"

#define ROUNDS_DELAY_MS 1000

typedef struct {
  GtkWidget *widget;
  AdiRefreshFunc refresh;
  guint source;
} Refresher;

AdiProgress *
adi_get_progress (void)
{
  return adi_services_get_progress (adi_services_get_default ());
}

static gboolean
run (gpointer data)
{
  Refresher *refresher = data;

  refresher->source = 0;
  refresher->refresh (refresher->widget);
  return G_SOURCE_REMOVE;
}

static void
on_players_changed (GObject *widget)
{
  Refresher *refresher = g_object_get_data (widget, "refresher");

  if (refresher == NULL)
    return;
  g_clear_handle_id (&refresher->source, g_source_remove);
  refresher->source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, run, refresher, NULL);
}

static void
on_rounds_changed (GObject *widget)
{
  Refresher *refresher = g_object_get_data (widget, "refresher");

  if (refresher != NULL && refresher->source == 0)
    refresher->source = g_timeout_add (ROUNDS_DELAY_MS, run, refresher);
}

static void
stop (GObject *widget)
{
  Refresher *refresher = g_object_steal_data (widget, "refresher");

  if (refresher != NULL)
    g_clear_handle_id (&refresher->source, g_source_remove);
  g_free (refresher);
}

void
adi_refresh_with_progress (GtkWidget *widget, AdiRefreshFunc refresh, gboolean rounds_too)
{
  Refresher refresher = { widget, refresh, 0 };

  g_object_set_data (G_OBJECT (widget), "refresher", g_memdup2 (&refresher, sizeof refresher));
  g_signal_connect (widget, "destroy", G_CALLBACK (stop), NULL);
  g_signal_connect_object (adi_get_progress (), "players-changed", G_CALLBACK (on_players_changed),
                           widget, G_CONNECT_SWAPPED);
  if (rounds_too)
    g_signal_connect_object (adi_get_progress (), "rounds-changed", G_CALLBACK (on_rounds_changed),
                             widget, G_CONNECT_SWAPPED);
  refresh (widget);
}
