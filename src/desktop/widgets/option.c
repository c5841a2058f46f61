#include "option.h"

#include "children.h"
#include "template.h"

/* Orca says nothing of a pressed button on old GTK, but it says which radio button is chosen. */
static void
report_checked (GtkWidget *option)
{
  gboolean active = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option));

  gtk_accessible_update_state (GTK_ACCESSIBLE (option), GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
}

static void
on_toggled (GtkWidget *option)
{
  report_checked (option);
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option)))
    g_signal_stop_emission_by_name (option, "toggled");
}

void
adi_option_add (GtkWidget *row, const char *name, const char *detail, gboolean active,
                GCallback chosen, gpointer data)
{
  GtkLabel *first_line, *second_line;
  GtkWidget *option =
      adi_template_build ("option", "name", &first_line, "detail", &second_line, NULL);

  gtk_label_set_text (first_line, name);
  adi_label_take_text (second_line, g_strdup (detail));
  g_object_set (option, "active", active, "group", gtk_widget_get_first_child (row), NULL);
  adi_widget_set_spoken_name (option, name);
  report_checked (option);
  gtk_box_append (GTK_BOX (row), option);
  g_signal_connect (option, "toggled", G_CALLBACK (on_toggled), NULL);
  g_signal_connect (option, "toggled", chosen, data);
}
