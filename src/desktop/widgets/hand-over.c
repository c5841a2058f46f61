#include "hand-over.h"

static gboolean
on_first_frame (GtkWidget *next, GdkFrameClock *clock, gpointer window)
{
  gtk_window_set_transient_for (GTK_WINDOW (next), NULL);
  return G_SOURCE_REMOVE;
}

static void
let_go (gpointer window)
{
  gtk_window_destroy (window);
  g_object_unref (window);
}

void
adi_window_hand_over (GtkWindow *window, GtkWindow *next)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  /* GTK cannot place a window, but window managers centre one over its parent. */
  g_object_set (next, "default-width", width, "default-height", height, "maximized",
                gtk_window_is_maximized (window), "fullscreened", gtk_window_is_fullscreen (window),
                "transient-for", window, NULL);
  /* Until it goes, the old window answers to nothing. */
  gtk_widget_set_can_target (GTK_WIDGET (window), FALSE);
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  gtk_window_set_application (window, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (next), on_first_frame, g_object_ref (window), let_go);
  gtk_window_present (next);
}
