#include "refresh.h"

#include "widget.h"

#define ROUNDS_DELAY_MS 1000

typedef struct {
  GtkWidget *widget;
  AdiRefreshFunc refresh;
  guint source;
} Refresher;

/* The positions of the children that lead from @widget down to the focus; none if it is outside. */
static GArray *
trace_focus (GtkWidget *widget)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (guint));

  while ((widget = gtk_widget_get_focus_child (widget)) != NULL)
    g_array_append_vals (way, &(guint){ adi_widget_get_position (widget) }, 1);
  return way;
}

static void
focus_along (GtkWidget *widget, const GArray *way)
{
  for (guint i = 0; i < way->len && widget != NULL; i++) {
    widget = gtk_widget_get_first_child (widget);
    for (guint left = g_array_index (way, guint, i); left > 0 && widget != NULL; left--)
      widget = gtk_widget_get_next_sibling (widget);
  }
  if (widget != NULL)
    gtk_widget_grab_focus (widget);
}

static gboolean
run (gpointer data)
{
  Refresher *refresher = data;
  g_autoptr (GtkWidget) widget = g_object_ref (refresher->widget);
  g_autoptr (GArray) way = trace_focus (widget);
  GtkRoot *root = gtk_widget_get_root (widget);
  g_autoptr (GtkWidget) focus = NULL;

  if (way->len > 0 && root != NULL)
    g_set_object (&focus, gtk_root_get_focus (root));
  refresher->source = 0;
  refresher->refresh (widget);
  /* The keyboard keeps its place when the row that it was on is built anew. */
  if (focus != NULL && gtk_widget_get_root (focus) == NULL)
    focus_along (widget, way);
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
adi_refresh_with_progress (GtkWidget *widget, AdiProgress *progress, AdiRefreshFunc refresh,
                           gboolean rounds_too)
{
  Refresher refresher = { widget, refresh, 0 };

  g_object_set_data (G_OBJECT (widget), "refresher", g_memdup2 (&refresher, sizeof refresher));
  g_signal_connect (widget, "destroy", G_CALLBACK (stop), NULL);
  g_signal_connect_object (progress, "players-changed", G_CALLBACK (on_players_changed), widget,
                           G_CONNECT_SWAPPED);
  if (rounds_too)
    g_signal_connect_object (progress, "rounds-changed", G_CALLBACK (on_rounds_changed), widget,
                             G_CONNECT_SWAPPED);
  refresh (widget);
}
