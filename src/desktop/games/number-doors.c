#include "number-doors.h"

#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

static void
on_door_clicked (GtkButton *door)
{
  if (!adi_view_is_over (adi_flow_get_view (adi_widget_get_flow (door))))
    adi_widget_play (door, "guess", gtk_button_get_label (door));
}

static void
add_doors (AdiKeyGrid *grid, int count)
{
  for (int number = 1; number <= count; number++) {
    g_autofree char *label = g_strdup_printf ("%d", number);

    g_signal_connect (adi_key_grid_add (grid, label), "clicked", G_CALLBACK (on_door_clicked),
                      NULL);
  }
}

void
adi_number_doors_update (AdiKeyGrid *grid, const AdiNumberView *view)
{
  GtkWidget *first_open = NULL;
  const char *secret = view->base.secret;
  int low = secret != NULL ? adi_number_get_value (secret) : view->low;
  int high = secret != NULL ? low : view->high;
  gboolean loses_focus = FALSE;
  int number = 1;

  if (gtk_widget_get_first_child (GTK_WIDGET (grid)) == NULL)
    add_doors (grid, view->max);
  ADI_FOR_EACH_CHILD (door, grid) {
    gboolean open = number >= low && number <= high;
    g_autofree char *name =
        g_strdup_printf (open ? _ ("Door %d") : _ ("Door %d, closed"), number++);

    if (open && first_open == NULL)
      first_open = door;
    loses_focus |= !open && gtk_widget_is_focus (door);
    gtk_widget_set_sensitive (door, open);
    adi_widget_set_spoken_name (door, name);
  }
  if (loses_focus && secret == NULL)
    gtk_widget_grab_focus (first_open);
}
