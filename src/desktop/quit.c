#include "navigation.h"

#include "progress-text.h"
#include "widgets/modal.h"

#include <glib/gi18n.h>

#define INSIST_TIME (10 * G_TIME_SPAN_SECOND)
/* A key released over another program is never heard of, so a hold also ends by itself. */
#define LONGEST_REPEAT_DELAY (2 * G_TIME_SPAN_SECOND)

static gint64 insist_until;
static gint64 held_until;
static gboolean under_way;

static void
close_all (AdiServices *services, void (*close_window) (GtkWindow *window))
{
  g_autolist (GtkWindow) windows =
      g_list_copy (gtk_application_get_windows (services->application));

  for (GList *l = windows; l != NULL; l = l->next)
    g_object_ref (l->data);
  under_way = TRUE;
  for (GList *l = windows; l != NULL; l = l->next)
    close_window (l->data);
  under_way = FALSE;
}

static void
quit_anyway (GtkWidget *window)
{
  close_all (adi_widget_get_services (window), gtk_window_close);
}

static gboolean
ask_if_unsaved (AdiServices *services, GtkWindow *window)
{
  AdiProgress *progress = services->progress;
  g_autofree char *trouble = NULL;

  if (adi_progress_can_quit (progress))
    return FALSE;
  trouble = adi_progress_text_cause (progress);
  adi_modal_confirm (GTK_WIDGET (window),
                     _ ("Some results are not saved yet. If you quit, they will be lost."),
                     trouble != NULL ? trouble : "", _ ("Quit without saving"), quit_anyway);
  return TRUE;
}

static void
quit (AdiServices *services)
{
  gboolean insists = g_get_monotonic_time () < insist_until;

  insist_until = g_get_monotonic_time () + INSIST_TIME;
  if (insists)
    close_all (services, gtk_window_destroy);
  else if (!ask_if_unsaved (services, gtk_application_get_active_window (services->application)))
    close_all (services, gtk_window_close);
}

static gboolean
on_close_request (GtkWindow *window, AdiServices *services)
{
  GList *open = gtk_application_get_windows (services->application);
  gboolean is_last = open != NULL && open->next == NULL && open->data == window;

  return !under_way && (adi_navigation_give_back (services, window) ||
                        (is_last && ask_if_unsaved (services, window)));
}

/* Keeps a held shortcut from answering the question that it has just raised. */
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

static void
guard_window (AdiServices *services, GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "event", G_CALLBACK (drop_repeats), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), services);
}

void
adi_quit_set_up (AdiServices *services)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("quit", NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (quit), services);
  g_action_map_add_action (G_ACTION_MAP (services->application), G_ACTION (action));
  g_signal_connect_swapped (services->application, "window-added", G_CALLBACK (guard_window),
                            services);
}
