#include "first-focus.h"

/* Long enough for a screen reader to have learnt of a program that has just started. */
#define DELAY_MS 300

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

/* Old GTK sends no event for a focus that was set before the window showed, and newer GTK sends it
 * before a screen reader knows the program. */
static gboolean
focus_again (gpointer ref)
{
  g_autoptr (GtkWidget) focus = g_weak_ref_get (ref);

  if (focus != NULL && gtk_widget_has_focus (focus)) {
    gtk_root_set_focus (gtk_widget_get_root (focus), NULL);
    gtk_root_set_focus (gtk_widget_get_root (focus), focus);
  }
  return G_SOURCE_REMOVE;
}

static void
on_active (GtkWindow *window)
{
  GWeakRef *focus = g_new0 (GWeakRef, 1);

  g_signal_handlers_disconnect_by_func (window, on_active, NULL);
  g_weak_ref_init (focus, gtk_window_get_focus (window));
  g_timeout_add_full (G_PRIORITY_DEFAULT, DELAY_MS, focus_again, focus, free_weak_ref);
}

void
adi_window_report_first_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active), NULL);
}

void
adi_window_claim_role (GtkWindow *window)
{
  /* Newer GTK needs none of this, and refuses the role. */
  if (gtk_check_version (4, 12, 0) != NULL)
    g_object_set (window, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);
}
