#include "window-flow.h"

void
adi_window_set_flow (GtkWindow *window, AdiFlow *flow)
{
  g_object_set_data_full (G_OBJECT (window), "adi-flow", flow, (GDestroyNotify) adi_flow_free);
}

AdiFlow *
adi_widget_get_flow (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "adi-flow");
}

gboolean
adi_widget_play (gpointer widget, const char *verb, const char *argument)
{
  AdiFlow *flow = adi_widget_get_flow (widget);

  return adi_flow_play (flow, adi_flow_get_seat (flow), verb, argument);
}

void
adi_entry_play (GtkEditable *entry, const char *verb)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (entry));

  if (adi_widget_play (entry, verb, text))
    gtk_editable_set_text (entry, "");
}
