#include "quit.h"

#define INSIST_TIME (10 * G_TIME_SPAN_SECOND)
/* A key released over another program is never heard of, so a hold also ends by itself. */
#define LONGEST_REPEAT_DELAY (2 * G_TIME_SPAN_SECOND)

static gint64 insist_until;
static gint64 held_until;

static gpointer
ref_window (gconstpointer window, gpointer data)
{
  return g_object_ref ((gpointer) window);
}

void
adi_quit (AdiServices *services)
{
  gboolean insists = g_get_monotonic_time () < insist_until;
  g_autolist (GtkWindow) windows = g_list_copy_deep (
      gtk_application_get_windows (adi_services_get_application (services)), ref_window, NULL);

  insist_until = g_get_monotonic_time () + INSIST_TIME;
  for (GList *l = windows; l != NULL; l = l->next)
    (insists ? gtk_window_destroy : gtk_window_close) (l->data);
}

static gboolean
drop_repeats (GtkEventController *controller, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_repeat = g_get_monotonic_time () < held_until;
  guint key;

  if (type == GDK_KEY_RELEASE)
    held_until = 0;
  if (type != GDK_KEY_PRESS || !(gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  key = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  if (key != GDK_KEY_q && key != GDK_KEY_w)
    return GDK_EVENT_PROPAGATE;
  held_until = g_get_monotonic_time () + LONGEST_REPEAT_DELAY;
  return is_repeat;
}

void
adi_quit_guard_window (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "event", G_CALLBACK (drop_repeats), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
